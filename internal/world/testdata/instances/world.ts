import { type Scene, world } from "diorama";

const hall = world.scene("hall", { spawn: [0, 0, 0] });
const ring = world.scene("ring", { instances: { capacity: 2 } });
const room = world.scene("room", { instances: { per: "team" } });
const cellar = world.scene("cellar", { instances: { per: "team" } });
const den = world.scene("den", { instances: { per: "group" } });

hall.thing("desk", {
  at: [1, 0, 0],
  actions: {
    red({ player }) {
      player.team = "Red";
    },
    blue({ player }) {
      player.team = "Blue";
    },
    misname({ player }) {
      player.team = "a#b";
    },
    ring() {
      for (const scene of [ring, room]) scene.emit("bell");
    },
  },
});

function furnish(scene: Scene, x: number): void {
  hall.portal(scene.id, { at: [x, 0, -5], to: scene.id });
  scene.portal("hall", { at: [0, 0, 5], to: "hall" });
  scene.thing("slate", {
    state: { marks: 0 },
    actions: {
      mark({ self, player, scene }) {
        player.tell(`Mark ${++self.state.marks} in instance ${scene.instance}, before ${scene.players.length}.`);
      },
      defect({ player }) {
        player.team = "Blue";
      },
      knock: () => cellar.emit("bell"),
    },
  });
}
[ring, room, cellar, den].forEach((scene, i) => {
  furnish(scene, 4 * i);
});

world.on("bell", ({ scene }) => scene.tell("A bell rings."));
