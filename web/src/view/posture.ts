// How a body is held while it walks or gestures.

import { clamp, distance, easing, lerp, separation } from "../world/measure";
import type { Vec } from "../world/scenery";

/** Radians, except `hop`, which is metres. An arm's `reach` lifts it forward and its `spread` sideways. */
export const AT_EASE = {
  stride: 0,
  leftReach: 0,
  leftSpread: 0,
  rightReach: 0,
  rightSpread: 0,
  nod: 0,
  lean: 0,
  twist: 0,
  hop: 0,
};

export type Posture = typeof AT_EASE;

/** A gesture under way. */
export interface Act {
  readonly gesture: string;
  /** Milliseconds. */
  readonly start: number;
}

/** Radians of the walk cycle for each metre covered. */
const CADENCE = 2.7;
/** Radians that a leg swings each way at a full walk. */
const STRIDE = 0.75;
/** Radians that a flyer tips forward at speed. */
const STOOP = 0.9;
/** Seconds to ease into a gesture, and out of it. */
const BLEND = 0.25;

const { sin, abs } = Math;

/** How long each lasts, and its posture `t` seconds in. */
const GESTURES = new Map<string, [seconds: number, (t: number) => Partial<Posture>]>([
  ["wave", [2, (t) => ({ rightSpread: 2.35 + 0.35 * sin(11 * t), rightReach: -0.3, twist: 0.1 })]],
  ["bow", [1.6, () => ({ lean: 0.85, nod: 0.25, rightReach: 1.1, rightSpread: -0.7, leftReach: -0.4 })]],
  ["cheer", [2, (t) => ({ leftSpread: 2.55, rightSpread: 2.55, nod: -0.25, hop: 0.28 * abs(sin(6.3 * t)) })]],
  [
    "dance",
    [
      4,
      (t) => ({
        leftSpread: 1.4 + sin(6 * t),
        rightSpread: 1.4 - sin(6 * t),
        stride: 0.4 * sin(6 * t),
        twist: 0.6 * sin(3 * t),
        hop: 0.1 * abs(sin(6 * t)),
      }),
    ],
  ],
  ["nod", [1.4, (t) => ({ nod: 0.22 + 0.25 * sin(11 * t) })]],
  ["shrug", [1.4, () => ({ leftSpread: 0.85, rightSpread: 0.85, leftReach: 0.7, rightReach: 0.7, nod: -0.15 })]],
]);

/** Milliseconds. A gesture that this client does not know takes none. */
export function lengthOf(gesture: string): number {
  return 1000 * (GESTURES.get(gesture)?.[0] ?? 0);
}

/** Watches a body move, and works out how its limbs go. */
export class Gait {
  readonly posture = { ...AT_EASE };
  /** From 0, standing, to 1, walking. */
  effort = 0;
  /** Radians that a flyer's whole body tips into the way that it is going. */
  stoop = 0;

  readonly #last = { x: 0, y: 0, z: 0 };
  #phase = 0;

  constructor(feet: Vec) {
    this.#remember(feet);
  }

  advance(feet: Vec, seconds: number): void {
    const covered = distance(this.#last, feet);
    this.#remember(feet);
    this.#phase += CADENCE * covered;
    this.effort = lerp(this.effort, Math.min(1, covered / (2 * seconds || 1)), easing(12, seconds));

    const posture = Object.assign(this.posture, AT_EASE);
    posture.stride = STRIDE * this.effort * sin(this.#phase);
    posture.leftReach = -0.9 * posture.stride;
    posture.rightReach = 0.9 * posture.stride;
    posture.hop = 0.05 * this.effort * abs(Math.cos(this.#phase));
  }

  /** In place of `advance`, for a flyer: arms out to hover, and swept back at speed. */
  soar(feet: Vec, seconds: number): void {
    const speed = separation(this.#last, feet) / (seconds || 1);
    this.#remember(feet);
    this.#phase += 2.5 * seconds;
    this.stoop = lerp(this.stoop, STOOP * Math.min(1, speed / 8), easing(5, seconds));
    const spread = 1.25 - 0.5 * this.stoop + 0.08 * sin(this.#phase);
    const posture = {
      leftSpread: spread,
      rightSpread: spread,
      nod: -0.7 * this.stoop,
      stride: 0.12 * sin(this.#phase),
    };
    Object.assign(this.posture, AT_EASE, posture);
  }

  /** Lays a gesture over this frame's walk. */
  perform({ gesture, start }: Act, now: number): void {
    const [length, postureAt] = GESTURES.get(gesture) ?? [];
    if (!length || !postureAt) return;
    const t = (now - start) / 1000;
    const share = clamp(Math.min(t, length - t) / BLEND, 0, 1);
    for (const [joint, angle] of Object.entries(postureAt(t)) as [keyof Posture, number][]) {
      this.posture[joint] = lerp(this.posture[joint], angle, share * share * (3 - 2 * share));
    }
  }

  #remember({ x, y, z }: Vec): void {
    this.#last.x = x;
    this.#last.y = y;
    this.#last.z = z;
  }
}
