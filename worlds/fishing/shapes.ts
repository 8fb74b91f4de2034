// Shorthand for building looks out of primitives. Metres and degrees; a part's place is its centre.

import type { Part, Point } from "diorama";

type Extras = Omit<Part, "shape" | "at" | "size" | "color">;

const primitive =
  (shape: NonNullable<Part["shape"]>) =>
  (at: Point, size: Point | number, color: string, extras: Extras = {}): Part => ({
    shape,
    at,
    size,
    color,
    ...extras,
  });

export const box = primitive("box");
export const ball = primitive("sphere");
export const drum = primitive("cylinder");
export const cone = primitive("cone");
export const ring = primitive("ring");

const DEGREES = 180 / Math.PI;

/** A thin cylinder from one point to another. */
export function rod(from: Point, to: Point, width: number, color: string): Part {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const turn: Point = [Math.atan2(Math.hypot(x, z), y) * DEGREES, Math.atan2(x, z) * DEGREES, 0];
  const middle: Point = [from[0] + x / 2, from[1] + y / 2, from[2] + z / 2];
  return drum(middle, [width, Math.hypot(x, y, z), width], color, { turn });
}

/** Rods through a list of points, with a bead at each bend. */
export function strand(points: Point[], width: number, color: string): Part[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    return from ? [rod(from, to, width, color), ball(to, width, color)] : [];
  });
}

/** Makes parts `count` times. `share` runs from 0 up to, but short of, 1. */
export function repeat(count: number, make: (share: number, index: number) => Part | Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => make(index / count, index)).flat();
}

/** The point at a share of the way round a level circle about the origin. */
export function around(share: number, radius: number, y = 0): Point {
  return [radius * Math.sin(2 * Math.PI * share), y, radius * Math.cos(2 * Math.PI * share)];
}

/** Lets players walk through the parts. */
export function soft(parts: Part[]): Part[] {
  return parts.map((part) => ({ ...part, solid: false }));
}

/** Random choices that come out the same at every load. */
export class Dice {
  constructor(private seed: number) {}

  between(low: number, high: number): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return low + ((high - low) * this.seed) / 2147483647;
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }
}
