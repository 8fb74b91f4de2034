import { world } from "diorama";

world.about({ playerState: { log: { turns: 0 } } });
world.scene("hall").portal("stairs", { at: [0, 0, -3], to: "loft" });
world.on("scene.enter", ({ player }) => {
  player.team ??= "red";
});

const loft = world.scene("loft", { instances: { per: "team" } });
loft.cell("oil", { color: "black" });
loft.thing("crank", {
  at: [1, 0, 0],
  actions: {
    turn({ scene, player }) {
      player.state.log.turns++;
      scene.cells.set([2, 0, 2], "oil");
    },
    read({ scene, player }) {
      player.tell(`Kept: ${[player.state.log.turns, player.team, scene.cells.get([2, 0, 2])]}`);
    },
  },
});
