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

/** The distance over the ground, ignoring height. */
export function distance(a: Vec, b: Vec): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}
