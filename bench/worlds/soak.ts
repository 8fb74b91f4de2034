// What the soak's visitors do to a host: a little of everything that it keeps for a player or a scene.

import { world } from "diorama";

world.about({ name: "Soak", playerState: { dug: 0 } });
world.state.dug = 0;
world.item("coin");

const scenes = {
  square: world.scene("square"),
  room: world.scene("room", { instances: { per: "player" } }),
  arena: world.scene("arena", { instances: { capacity: 4 } }),
};

for (const scene of Object.values(scenes)) {
  Object.keys(scenes).forEach((to, n) => {
    if (to !== scene.id) scene.portal(to, { at: [4 * n - 4, 0, -4], to });
  });
  scene.thing("guard", {
    shape: "person",
    patrol: [
      [-8, 0, 6],
      [8, 0, 6],
    ],
  });
  // Its unseen part puts it in reach from everywhere.
  scene.thing("mine", {
    solid: false,
    parts: [{ shape: "cone" }, { size: [40, 0.1, 40], opacity: 0 }],
    actions: {
      dig({ player, scene }) {
        player.bag.add("coin", 2);
        player.state.dug++;
        world.state.dug++;
        scene.emit("echo", { by: player.id }, { after: 2 });
      },
      // More than the kernel holds for a client that does not read.
      study({ player }) {
        for (let page = 0; page < 3000; page++) player.tell(String(page).padEnd(1000, "."));
      },
      kick({ player }) {
        player.bag.add("coin");
        throw new Error(`${player.name} kicked the mine`);
      },
      ponder() {
        for (;;) {}
      },
    },
  });
}

scenes.arena.tick(
  ({ scene }) => {
    scene.scratch.ticks = (scene.scratch.ticks ?? 0) + 1;
    scene.hud.text("ticks", scene.scratch.ticks);
  },
  { every: 0.5 },
);

world.on("echo", ({ scene }) => scene.tell("An echo."));
