import { world } from "diorama";

const maze = world.scene("maze", { maze: "board.txt", spawn: [1.5, 0, 1.5] });
maze.portal("hatch", { at: [1.5, 0, 3.5], to: "porch" });

const gate = maze.decoration("gate", { at: [3.5, 0, 2.5], shape: "box", size: [1, 2, 0.2] });
maze.thing("lever", {
  at: [2.5, 0, 1.1],
  shape: "box",
  size: 0.1,
  actions: { pull: () => gate.hide() },
});
maze.thing("idol", {
  at: [5.5, 0, 1.5],
  shape: "cone",
  size: 0.4,
  actions: {
    touch({ player, scene }) {
      const [x, , z] = player.at;
      player.tell(`You touch it from column ${Math.floor(x)}, row ${Math.floor(z)}.`);
      player.tell(`There is ${scene.path([1.5, 0, 1.5], [0.5, 0, 0.5]) ? "a" : "no"} way into the wall.`);
    },
  },
});

world.scene("porch").portal("hatch", { at: [0, 0, 5], to: "maze" });
world.on("scene.enter", ({ player }) => player.tell(`You are in row ${Math.floor(player.at[2])}.`));
