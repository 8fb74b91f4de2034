// What is found in the dungeon, built of primitives. Everything fits in a cell of one metre.

import type { Look, Part, Point } from "diorama";

const primitive =
  (shape: NonNullable<Part["shape"]>) =>
  (at: Point, size: Point | number, color: string, extras: Part = {}): Part => ({ shape, at, size, color, ...extras });
const box = primitive("box");
const ball = primitive("sphere");
const drum = primitive("cylinder");
const cone = primitive("cone");

const GLOW = { glow: true };
const onBothSides = (make: (side: number) => Part[]) => [-1, 1].flatMap(make);

export const gold: Look = {
  color: "#ffc933",
  parts: [
    drum([-0.12, 0.1, 0], [0.22, 0.2, 0.22], "#ffc933", GLOW),
    drum([0.12, 0.06, 0.08], [0.22, 0.12, 0.22], "#f0b11d", GLOW),
    drum([0.05, 0.15, -0.15], [0.22, 0.3, 0.22], "#ffd95e", GLOW),
    drum([-0.02, 0.02, 0.24], [0.22, 0.04, 0.22], "#ffd95e", GLOW),
  ],
};

export const potion: Look = {
  color: "#ff4d8d",
  parts: [
    ball([0, 0.2, 0], 0.4, "#ff4d8d", GLOW),
    drum([0, 0.45, 0], [0.13, 0.2, 0.13], "#e8f4ff", { opacity: 0.7 }),
    drum([0, 0.58, 0], [0.11, 0.08, 0.11], "#9a6b3f"),
  ],
};

const LEANING: Part = { turn: [50, 0, 0] };

export const shield: Look = {
  color: "#4a90e2",
  parts: [
    drum([0, 0.3, 0], [0.7, 0.05, 0.7], "#d5dbe3", LEANING),
    drum([0, 0.3, 0], [0.58, 0.08, 0.58], "#4a90e2", LEANING),
    ball([0, 0.32, 0.02], 0.18, "#ffd95e"),
  ],
};

export const goblin: Look = {
  color: "#6fbf4a",
  parts: [
    cone([0, 0.35, 0], [0.6, 0.7, 0.5], "#6b4a2f"),
    ball([0, 0.8, 0], [0.5, 0.42, 0.46], "#6fbf4a"),
    drum([0.34, 0.5, 0.15], [0.1, 0.6, 0.1], "#9a6b3f", { turn: [30, 0, -10] }),
    ...onBothSides((side) => [
      cone([0.35 * side, 0.88, 0], [0.14, 0.32, 0.06], "#6fbf4a", { turn: [0, 0, -70 * side] }),
      ball([0.1 * side, 0.86, 0.19], 0.1, "#ffe14d", GLOW),
    ]),
  ],
};

export const slime: Look = {
  color: "#b05cff",
  parts: [
    ball([0, 0.3, 0], [0.8, 0.65, 0.8], "#b05cff", { opacity: 0.85 }),
    ball([0, 0.05, 0], [0.95, 0.16, 0.95], "#8a3fd6"),
    ...onBothSides((side) => [
      ball([0.14 * side, 0.45, 0.3], 0.17, "white", GLOW),
      ball([0.14 * side, 0.46, 0.37], 0.08, "#1b1029"),
    ]),
  ],
};

export const skeleton: Look = {
  color: "#e9e4d4",
  parts: [
    ball([0, 1.2, 0], 0.36, "#e9e4d4"),
    drum([0, 0.8, 0], [0.07, 0.6, 0.07], "#e9e4d4"),
    ...[0.7, 0.82, 0.94].map((y) => box([0, y, 0], [0.36, 0.05, 0.2], "#e9e4d4")),
    box([0.3, 0.95, 0.3], [0.03, 0.7, 0.09], "#aab4c0", { turn: [35, 0, 0] }),
    ...onBothSides((side) => [
      drum([0.1 * side, 0.27, 0], [0.07, 0.55, 0.07], "#e9e4d4"),
      drum([0.26 * side, 0.8, 0.04], [0.06, 0.45, 0.06], "#e9e4d4", { turn: [-20, 0, 12 * side] }),
      ball([0.07 * side, 1.24, 0.14], 0.09, "#ff3b30", GLOW),
    ]),
  ],
};

/** It stands in the north-west corner of its cell, out of the way. */
export const torch: Look = {
  parts: [
    drum([-0.38, 0.55, -0.38], [0.06, 1.1, 0.06], "#3d332b"),
    cone([-0.38, 1.25, -0.38], [0.2, 0.34, 0.2], "#ff9d2e", GLOW),
  ],
  light: { at: [0, 1.6, 0], color: "#ffb060", range: 7 },
};
