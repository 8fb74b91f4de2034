// The bike, and the city of light around the arena.

import type { Look, Part, Scene } from "diorama";

const DARK = "#141a2b";

/** It faces along z. Parts with no colour take the rider's. */
export const bike: Look = {
  parts: [
    ...[-0.6, 0.6].flatMap((z): Part[] => [
      { shape: "cylinder", at: [0, 0.42, z], size: [0.84, 0.34, 0.84], turn: [0, 0, 90], glow: true },
      { shape: "cylinder", at: [0, 0.42, z], size: [0.62, 0.42, 0.62], turn: [0, 0, 90], color: DARK },
    ]),
    { shape: "sphere", at: [0, 0.62, 0], size: [0.56, 0.66, 1.8] },
    { shape: "sphere", at: [0, 0.92, -0.05], size: [0.42, 0.36, 0.95], color: DARK },
    { shape: "sphere", at: [0, 1.08, 0.35], size: 0.3, color: "white", glow: true },
  ],
};

function tower(width: number, height: number, color: string): Part[] {
  const band = (y: number): Part => ({
    shape: "box",
    at: [0, y, 0],
    size: [width + 0.2, 0.3, width + 0.2],
    color,
    glow: true,
  });
  return [
    { shape: "box", size: [width, height, width], color: "#1a2347" },
    band(0.95 * height),
    band(0.8 * height),
    band(0.7 * height),
  ];
}

/** Each side has towers of its own colour, so that riders can tell which way they are going. */
export function furnish(arena: Scene, side: number): void {
  ["#22d3ee", "#f472b6", "#facc15", "#a78bfa"].forEach((color, quarter) => {
    const [sin, cos] = [Math.sin((quarter * Math.PI) / 2), Math.cos((quarter * Math.PI) / 2)];
    for (let n = 0; n < 6; n++) {
      const [along, out] = [side * (n / 5 - 0.5), side / 2 + 14 + 6 * (n % 2)];
      const height = 9 + ((7 * n + 5 * quarter) % 16);
      arena.decoration({
        at: [out * sin + along * cos, 0, out * cos - along * sin],
        parts: tower(5 + (n % 3), height, color),
        solid: false,
      });
    }
  });
}
