// How the story's items and things look. An item's hotspots are kept beside the shape that they belong to.

import type { ItemOptions, Look, Part, Point } from "diorama";
import { around, ball, box, cone, drum, repeat, ring, rod, soft, strand } from "./shapes";

const WOOD = "#a5733f";
const COPPER = "#e08a4c";
const STEEL = "#8f9dad";
const GOLD = "#f0bf3f";
const FACING: Point = [90, 0, 0];

const stickParts = [
  ...strand(
    [
      [0, -0.5, 0],
      [0.015, -0.1, 0],
      [-0.01, 0.2, 0],
      [0, 0.5, 0],
    ],
    0.04,
    WOOD,
  ),
  rod([0, -0.5, 0], [0.008, -0.28, 0], 0.056, "#6a4a35"),
  rod([0.012, -0.05, 0], [0.09, 0.06, 0], 0.022, WOOD),
  ball([0.12, 0.1, 0], [0.06, 0.12, 0.02], "#6fb04c", { turn: [0, 0, -35] }),
];

const line = [
  drum([0, 0.47, 0], [0.056, 0.05, 0.056], COPPER),
  ...strand(
    [
      [0, 0.48, 0],
      [0.14, 0.44, 0],
      [0.24, 0.3, 0],
      [0.29, 0.1, 0],
      [0.3, -0.1, 0],
    ],
    0.014,
    COPPER,
  ),
];

/** A hook whose eye is at the given point, and which hangs `size` below it. */
function hookAt([x, y, z]: Point, size: number): Part[] {
  const at = (dx: number, dy: number): Point => [x + dx * size, y + dy * size, z];
  const bend = [at(0, -0.1), at(0, -0.72), at(0.08, -0.92), at(0.25, -1), at(0.42, -0.92), at(0.5, -0.72)];
  return [
    ring(at(0, 0), [0.26 * size, 0.07 * size, 0.26 * size], STEEL, { turn: FACING }),
    ...strand(bend, 0.07 * size, STEEL),
    cone(at(0.5, -0.6), [0.14 * size, 0.28 * size, 0.14 * size], "#c9d3dd"),
  ];
}

export const stick: ItemOptions = { parts: stickParts, hotspots: { bottom: [0, -0.5, 0], tip: [0, 0.5, 0] } };

export const wire: ItemOptions = {
  parts: strand(
    [
      ...Array.from({ length: 25 }, (_, index): Point => {
        const share = index / 25;
        const [x, , y] = around(2.08 * share, 0.1 + 0.02 * share);
        return [x - 0.06, y, 0.06 * share - 0.03];
      }),
      [0.1, 0.1, 0.02],
      [0.22, 0.04, 0],
    ],
    0.012,
    COPPER,
  ),
  hotspots: { edge: [0.22, 0.04, 0], middle: [-0.06, -0.11, 0] },
};

export const hook: ItemOptions = {
  parts: hookAt([-0.025, 0.05, 0], 0.1),
  hotspots: { eye: [-0.025, 0.05, 0], point: [0.025, 0.004, 0] },
};

export const strungStick: ItemOptions = {
  parts: [...stickParts, ...line],
  hotspots: { bottom: [0, -0.5, 0], edge: [0.3, -0.1, 0] },
};

export const fishingRod: ItemOptions = {
  parts: [
    ...stickParts,
    ...line,
    ball([0.29, 0.1, 0], 0.07, "#e8483a"),
    drum([0.29, 0.1, 0], [0.074, 0.018, 0.074], "#fff6e6"),
    ...hookAt([0.3, -0.11, 0], 0.16),
  ],
};

export const coin: ItemOptions = {
  parts: [
    drum([0, 0, 0], [0.1, 0.012, 0.1], GOLD, { turn: FACING }),
    ring([0, 0, 0], [0.11, 0.018, 0.11], "#d99a22", { turn: FACING }),
    box([0, 0, 0], [0.034, 0.034, 0.02], "#d99a22", { turn: [0, 0, 45] }),
  ],
  hotspots: { face: [0, 0, 0.01] },
};

export const apple: ItemOptions = {
  parts: [
    ball([0, 0, 0], [0.12, 0.11, 0.12], "#d8392f"),
    rod([0, 0.04, 0], [0.008, 0.08, 0], 0.008, "#6a4a35"),
    ball([0.03, 0.07, 0], [0.05, 0.012, 0.028], "#6fb04c", { turn: [0, 0, 25] }),
  ],
};

export const fish: ItemOptions = {
  parts: [
    ball([0, 0, 0], [0.36, 0.17, 0.08], "#8fae5a"),
    ball([0.01, -0.03, 0], [0.28, 0.12, 0.075], "#f1ecc8"),
    cone([-0.2, 0, 0], [0.17, 0.14, 0.02], "#d9602c", { turn: [0, 0, -90] }),
    cone([-0.02, 0.1, 0], [0.14, 0.08, 0.015], "#d9602c", { turn: [0, 0, 25] }),
    ball([0.115, 0.02, 0], [0.026, 0.026, 0.066], "#2a2230"),
  ],
};

export const fireflies: Look = {
  parts: repeat(30, (share, index) =>
    ball(around(7 * share, 0.8 + 2.4 * share, 0.5 + ((index * 7) % 10) / 4), 0.09, "#fff3a0"),
  ),
  glow: true,
};

export const stranger: Look = {
  parts: [
    { shape: "person", color: "#5b4a8a" },
    ...soft([
      drum([0, 1.68, 0], [0.95, 0.05, 0.95], "#453868"),
      cone([0, 2, 0], [0.56, 0.62, 0.56], "#453868"),
      drum([0, 1.74, 0], [0.54, 0.08, 0.54], GOLD),
      cone([0, 1.12, 0.2], [0.36, 0.42, 0.18], "#eeeae2", { turn: [0, 0, 180] }),
      box([0, 0.72, -0.19], [0.6, 0.95, 0.07], "#453868", { turn: [8, 0, 0] }),
      rod([0.42, 0, 0.16], [0.36, 1.5, 0.1], 0.055, WOOD),
    ]),
  ],
};

export const coffer: Look = {
  parts: [
    box([0, 0.32, 0], [1.3, 0.64, 0.8], "#8a5632"),
    ...soft([
      rod([-0.645, 0.64, 0], [0.645, 0.64, 0], 0.8, "#a0683c"),
      ...[-0.45, 0.45].flatMap((x) => [
        box([x, 0.32, 0], [0.13, 0.64, 0.85], GOLD),
        rod([x - 0.064, 0.64, 0], [x + 0.064, 0.64, 0], 0.86, GOLD),
      ]),
      box([0, 0.62, 0], [1.33, 0.05, 0.83], "#4a3528"),
      box([0, 0.56, 0.42], [0.2, 0.26, 0.06], GOLD),
    ]),
  ],
};

const lily = (at: Point, flowering: boolean) => [
  drum(at, [0.7, 0.02, 0.7], "#5fae5a"),
  ...(flowering ? [cone([at[0], 0.2, at[2]], [0.3, 0.18, 0.3], "#ffc2d6", { turn: [180, 0, 0] })] : []),
];

const depths = (at: Point, width: number) => drum(at, [width, 1.6, width], "black", { opacity: 0 });

export const pond: Look = {
  parts: [
    // Unseen, and too tall to jump onto. They cover the water, but for a lane where the jetty runs.
    ...repeat(16, (share, index) =>
      index === 0 || index === 1 || index === 15 ? [] : depths(around(share, 4.3, 0.8), 2.4),
    ),
    depths([0, 0.8, -1.1], 6.8),
    ...[-1.9, 1.9].flatMap((x) => [depths([x, 0.8, 2.6], 2.4), depths([x, 0.8, 3.9], 2.4)]),
    ...soft([
      drum([0, 0.015, 0], [13.4, 0.03, 13.4], "#d9c391"),
      drum([0, 0.03, 0], [11.8, 0.05, 11.8], "#7cc4c4", { glow: true }),
      drum([0.2, 0.04, -0.1], [10.2, 0.06, 10.4], "#54a5b8", { glow: true }),
      drum([0.5, 0.05, -0.4], [6.6, 0.07, 7], "#4388ad", { glow: true }),
      ...[1, 1.9].map((size) => ring([1.2, 0.08, 0.6], [size, 0.05, size], "#cdeeee", { glow: true })),
      ...[0.13, 0.17, 0.35, 0.39, 0.55, 0.72, 0.76].flatMap((share, index) =>
        lily(around(share, 3.7 + 0.9 * (index % 2), 0.1), index % 3 === 0),
      ),
    ]),
  ],
};
