// What games add to a scene. Like scenery, these values are never changed in place.

import type { Vec } from "./scenery";

export type Movement = "walk" | "fly" | "grid" | "rail";
export type CameraMode = "orbit" | "chase" | "eyes" | "above" | "overview";

/** A control that the script declares. */
export interface Input {
  readonly id: string;
  readonly label: string;
  /** For the first player at a keyboard, and for the second. */
  readonly keys: readonly string[];
  readonly secondKeys: readonly string[];
  /** Whether the host wants to hear of its release. */
  readonly held: boolean;
}

/** How a scene is played. */
export interface Rules {
  readonly movement: Movement;
  /** Those that the player can switch among, starting with the first. */
  readonly cameras: readonly CameraMode[];
  /** How many players may share one page. */
  readonly seats: number;
  /** How high a flyer's feet can be. */
  readonly ceiling: number;
  readonly inputs: readonly Input[];
  /** Seconds from one step or action to the next. */
  readonly cooldown: number;
}

export const ON_FOOT: Rules = {
  movement: "walk",
  cameras: ["orbit", "eyes"],
  seats: 1,
  ceiling: 0,
  inputs: [],
  cooldown: 0,
};

/** The square metre whose centre is at (x + 0.5, 0, z + 0.5). */
export interface Cell {
  readonly x: number;
  readonly z: number;
}

/** Quarter turns to the right from north, which is toward -Z. */
export type Heading = 0 | 1 | 2 | 3;

const STRIDES = [
  { x: 0, z: -1 },
  { x: 1, z: 0 },
  { x: 0, z: 1 },
  { x: -1, z: 0 },
] as const;

export function veer(heading: number, quarters: number): Heading {
  return ((heading + quarters) & 3) as Heading;
}

export function yawOf(heading: Heading): number {
  return Math.PI - (heading * Math.PI) / 2;
}

/** The heading that is nearest to a yaw. */
export function headingOf(yaw: number): Heading {
  return veer(0, Math.round(2 - (2 * yaw) / Math.PI));
}

export function beyond({ x, z }: Cell, heading: Heading, metres: number): Cell {
  return { x: x + STRIDES[heading].x * metres, z: z + STRIDES[heading].z * metres };
}

/** How far one place is past another, in a heading. */
export function lead(from: Cell, to: Cell, heading: Heading): number {
  return (to.x - from.x) * STRIDES[heading].x + (to.z - from.z) * STRIDES[heading].z;
}

export function centreOf({ x, z }: Cell): Vec {
  return { x: x + 0.5, y: 0, z: z + 0.5 };
}

export interface Score {
  readonly name: string;
  readonly score: number;
  readonly color?: number | undefined;
  readonly note: string;
}

/** One piece of the HUD. */
export type Gauge = { readonly id: string; readonly label: string; readonly color: number | undefined } & (
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "bar"; readonly value: number; readonly max: number }
  /** `ends` is by `performance.now`. */
  | { readonly kind: "timer"; readonly ends: number }
  | { readonly kind: "scores"; readonly rows: readonly Score[] }
);

export interface Banner {
  readonly text: string;
  readonly detail: string;
  readonly color?: number | undefined;
}
