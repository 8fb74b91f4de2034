import type { Vec } from "./scenery";

export const TURN = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Like lerp, the short way round. */
export function lerpAngle(from: number, to: number, share: number): number {
  const gap = to - from;
  return from + (gap - TURN * Math.round(gap / TURN)) * share;
}

/** The share of a gap to close in `seconds`, so that easing looks the same at any frame rate. */
export function easing(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

/** At most `most` of a kind, if they are `within` so many metres. */
export interface Quota {
  readonly most: number;
  readonly within: number;
}

/** Those of `all` that the quota admits, nearest first. Height counts, so another storey is further off. */
export function nearest<T>(all: Iterable<T>, place: (one: T) => Vec, to: Vec, { most, within }: Quota): T[] {
  const near: { one: T; range: number }[] = [];
  for (const one of all) {
    const range = separation(place(one), to);
    if (range <= within) near.push({ one, range });
  }
  return near
    .sort((a, b) => a.range - b.range)
    .slice(0, most)
    .map(({ one }) => one);
}

/** The distance in a straight line. */
export function separation(a: Vec, b: Vec): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** The yaw at which someone at `from` faces `to`. */
export function bearing(from: Vec, to: Vec): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

export function raised({ x, y, z }: Vec, height: number): Vec {
  return { x, y: y + height, z };
}

/** The distance over the ground, ignoring height. */
export function distance(a: Vec, b: Vec): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
