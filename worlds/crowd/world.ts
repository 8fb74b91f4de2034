// An open square for measuring how many players a scene holds.

import { type Point, world } from "diorama";

const side = world.setting("CROWD_SIDE", 100);
const horizon = world.setting("CROWD_HORIZON", 30);

world.about({ name: "Crowd", playerState: { rung: 0 } });

const square = world.scene("square", {
  description: "Flat ground, and room for thousands.",
  size: [side, side],
  sight: { horizon, shown: 20_000, near: 20_000 },
});

/** People who walk between random points are thickest in the middle. They start out that way too. */
function anywhere(): Point {
  const along = () => {
    const three = [Math.random(), Math.random(), Math.random()].sort((a, b) => a - b);
    return ((three[1] ?? 0) - 0.5) * side;
  };
  return [along(), 0, along()];
}

world.on("scene.enter", ({ player }) => {
  if (player.state.placed) return;
  player.state.placed = true;
  player.teleport(anywhere());
});

// Its unseen part covers the square, so that it is in reach from everywhere.
square.thing("bell", {
  solid: false,
  parts: [
    { shape: "cone", size: [1, 1.2, 1], color: "goldenrod" },
    { size: [side, 0.1, side], opacity: 0 },
  ],
  actions: {
    ring({ player }) {
      player.state.rung += 1;
    },
    blink({ player }) {
      player.teleport(anywhere());
    },
    hurry({ player }) {
      player.speed = 8;
    },
    dawdle({ player }) {
      player.speed = 2;
    },
  },
});
