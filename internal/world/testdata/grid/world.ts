import { world } from "diorama";

world.item("coin");

const crypt = world.scene("crypt", {
  movement: "grid",
  maze: "board.txt",
  spawn: [1, 0, 1],
  explore: true,
  cooldown: 1,
});
crypt.cell("tar");
crypt.portal("stairs", { at: [1.5, 0, 3.5], to: "porch" });
crypt.thing("urn", {
  at: [5.5, 0, 1.5],
  shape: "cylinder",
  size: 0.6,
  actions: { smash: ({ self }) => self.remove() },
});
crypt.thing("coin", {
  at: [3.5, 0, 1.5],
  shape: "ring",
  size: 0.3,
  solid: false,
  touch({ self, player }) {
    player.bag.add("coin");
    self.remove();
  },
});
const ghoul = crypt.thing("ghoul", { at: [7.5, 0, 3.5], shape: "person", speed: 2 });
world.scene("porch");

crypt.input("where", { press: ({ player }) => player.tell(`At ${player.at}, facing ${player.heading}.`) });
crypt.input("pour", {
  press: ({ player, scene }) => scene.cells.set(scene.cells.next(player.at, player.heading), "tar"),
});
crypt.input("whistle", { press: ({ player }) => ghoul.follow(player) });
crypt.input("banish", { press: () => ghoul.walk([7.5, 0, 3.5]) });
crypt.input("crouch", {
  press({ player }) {
    player.speed = 0;
  },
  release({ player }) {
    player.speed = null;
  },
});
crypt.input("light", {
  owner: true,
  press({ player }) {
    player.allSeeing = !player.allSeeing;
  },
});

world.before("player.step", (e) => e.scene.cells.get(e.player.at) === "tar" && e.cancel("You will not step in tar."));
world.on("player.bump", ({ player, other, thing }) => {
  if (other ?? thing) player.tell(`You shove ${(other ?? thing)?.name}.`);
});
world.on("thing.arrive", ({ scene, thing }) => scene.tell(`The ${thing.name} is at ${thing.at}.`));
