// The islands in the sky, and the drones that fly among them.

import type { Look, Part, Point, Scene } from "diorama";

const primitive =
  (shape: NonNullable<Part["shape"]>) =>
  (at: Point, size: Point | number, color: string, extras: Part = {}): Part => ({ shape, at, size, color, ...extras });
const ball = primitive("sphere");
const drum = primitive("cylinder");
const cone = primitive("cone");
const ring = primitive("ring");

const SOFT = { solid: false };
const LEAVES = ["#4f9a4a", "#f2a7c3", "#e8b14a"];

function tree(x: number, z: number, height: number, leaves: string): Part[] {
  return [
    drum([x, height / 2, z], [0.4, height, 0.4], "#7a5638", SOFT),
    ball([x, height + 0.6, z], [height, 0.85 * height, height], leaves, SOFT),
    ball([x + 0.35 * height, height, z + 0.3], 0.6 * height, leaves, SOFT),
  ];
}

/** Its grass is at its own height, and its rock hangs below. */
function island(width: number, leaves: string): Part[] {
  return [
    drum([0, -0.3, 0], [width, 0.6, width], "#86c45f"),
    drum([0, -1.1, 0], [0.94 * width, 1, 0.94 * width], "#a9815a"),
    cone([0, -1.6 - 0.3 * width, 0], [0.9 * width, 0.6 * width, 0.9 * width], "#8d8794", {
      turn: [180, 0, 0],
      ...SOFT,
    }),
    ...tree(-0.2 * width, 0.1 * width, 0.3 * width, leaves),
    ...tree(0.25 * width, -0.2 * width, 0.2 * width, leaves),
  ];
}

function balloon(color: string): Part[] {
  return [
    ball([0, 4.5, 0], [5, 5.6, 5], color),
    drum([0, 4.5, 0], [5.1, 0.8, 5.1], "#fff6e5", SOFT),
    cone([0, 1.7, 0], [3, 2, 3], color, { turn: [180, 0, 0], ...SOFT }),
    drum([0, 0, 0], [1, 0.8, 1], "#9a6b3f", SOFT),
  ];
}

function cloud(width: number): Part[] {
  return [-1, 0, 1].map((puff) => {
    const size = width * (puff === 0 ? 1 : 0.65);
    return ball([0.5 * width * puff, puff === 0 ? 0.5 : 0, 0], [size, 0.45 * size, 0.8 * size], "white", {
      glow: true,
      ...SOFT,
    });
  });
}

/** The point at a share of the way round a level circle about the middle of the sky. */
export function around(share: number, radius: number, y: number): Point {
  return [radius * Math.sin(2 * Math.PI * share), y, radius * Math.cos(2 * Math.PI * share)];
}

export function furnish(sky: Scene): void {
  for (let n = 0; n < 9; n++) {
    const at = around(n / 9, n % 2 ? 26 : 37, 9 + ((n * 7) % 22));
    sky.decoration({ at, turn: 80 * n, parts: island(8 + 2 * (n % 3), LEAVES[n % 3] ?? "green") });
    sky.decoration({ at: around((n + 0.5) / 9, 55, 6 + ((n * 11) % 30)), turn: 40 * n, parts: cloud(9 + (n % 4)) });
    sky.decoration({
      at: around((n + 0.3) / 9, 12 + 4 * n, 0),
      parts: tree(0, 0, 3 + (n % 3), LEAVES[n % 3] ?? "green"),
    });
  }
  ["#e8554d", "#4a90e2", "#f5c542"].forEach((color, n) => {
    sky.decoration({ at: around(n / 3 + 0.17, 44, 14 + 8 * n), parts: balloon(color) });
  });
  sky.decoration({
    parts: [drum([0, 0.02, 0], [30, 0.04, 30], "#e6d7a3", SOFT), drum([0, 0.05, 0], [26, 0.04, 26], "#58b7dd", SOFT)],
  });
}

export const hoop: Look = {
  parts: [ring([0, 0.85, 0], [5, 0.4, 5], "#ffd23f", { turn: [90, 0, 0], glow: true, ...SOFT })],
};

/** It faces along z, as players do. */
export function drone(color: string): Look {
  const eye = (side: number) => [
    ball([0.22 * side, 1.05, 0.45], 0.3, "white", { glow: true }),
    ball([0.22 * side, 1.05, 0.57], 0.13, "#20242e"),
    ball([0.8 * side, 1, -0.1], [0.9, 0.1, 0.5], "#fff6e5", { turn: [0, 0, 20 * side] }),
  ];
  return {
    color,
    parts: [
      ball([0, 0.9, 0], 1.15, color),
      cone([0, 0.9, -0.7], [0.5, 0.7, 0.5], color, { turn: [-90, 0, 0] }),
      ...eye(-1),
      ...eye(1),
    ],
  };
}
