// An open square for measuring how many players a scene holds.

import { type Point, world } from "diorama";

const side = world.setting("CROWD_SIDE", 100);
const horizon = world.setting("CROWD_HORIZON", 30);
// New players are shared between so many squares, all alike.
const scenes = world.setting("CROWD_SCENES", 1);

world.about({ name: "Crowd", playerState: { rung: 0 } });

const squareId = (n: number) => (n === 0 ? "square" : `square${n + 1}`);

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
  player.teleport(squareId(Math.floor(Math.random() * scenes)), anywhere());
});

for (let n = 0; n < scenes; n++) {
  const square = world.scene(squareId(n), {
    description: "Flat ground, and room for thousands.",
    size: [side, side],
    sight: { horizon, shown: 20_000, near: 20_000 },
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
}
