import { anglesOf, attitudeOf, between } from "./attitude";
import { distance, lerp, lerpAngle } from "./measure";
import type { Pose } from "./scenery";

/** How often a mover's pose arrives. Times are in milliseconds. */
export interface Cadence {
  /** The usual gap between poses. */
  readonly beat: number;
  /** How far behind the present to draw, so that the next pose is there in time. */
  readonly delay: number;
  /** A move of more metres than this was not walked. */
  readonly leap: number;
}

export const NEAR: Cadence = { beat: 100, delay: 180, leap: 5 };
export const FAR: Cadence = { beat: 1000, delay: 1150, leap: 15 };

interface Leg {
  readonly start: number;
  readonly end: number;
  readonly to: Pose;
}

/** Turns the poses of another player, as they arrive, into smooth movement a moment later. */
export class Track {
  readonly pose: Pose;

  #from: Pose;
  /** Holds `delay` worth of legs: each new one retires those that are over, drawn or not. */
  #legs: Leg[] = [];
  #cadence = NEAR;
  #beat = NEAR.beat;
  #lastHeard = Number.NEGATIVE_INFINITY;
  #lastEnd = Number.NEGATIVE_INFINITY;

  constructor(pose: Pose) {
    this.pose = { ...pose };
    this.#from = pose;
  }

  /** Adds a pose that the host sent at `time`. A teleport is shown when its turn comes, as a cut. */
  add(to: Pose, time: number, cadence: Cadence, teleport: boolean): void {
    this.#retire(time);
    const gap = time - this.#lastHeard;
    let end = time + cadence.delay;
    let start = end - cadence.beat;
    if (cadence === this.#cadence && gap <= cadence.delay + cadence.beat / 2) {
      // Even strides arrive unevenly, rounded to the host's ticks. Keep to their average rhythm.
      this.#beat = lerp(this.#beat, gap, 0.1);
      end = lerp(this.#lastEnd + this.#beat, end, 0.2);
      start = Math.max(this.#lastEnd, time);
    } else {
      this.#beat = cadence.beat;
      start = Math.max(this.#lastEnd, start);
    }
    // Someone who has just come near is still drawn a second late, and catches up at double speed.
    end = Math.max(end, start + this.#beat / 2);

    const cut = teleport || distance(this.#legs.at(-1)?.to ?? this.#from, to) > cadence.leap;
    this.#legs.push({ start: cut ? end : start, end, to });
    this.#cadence = cadence;
    this.#lastHeard = time;
    this.#lastEnd = end;
  }

  /** Brings `pose` to the given time. */
  advance(now: number): void {
    this.#retire(now);
    const from = this.#from;
    const leg = this.#legs[0];
    const to = leg?.to ?? from;
    const share = leg && now > leg.start ? (now - leg.start) / (leg.end - leg.start) : 0;
    this.pose.x = lerp(from.x, to.x, share);
    this.pose.y = lerp(from.y, to.y, share);
    this.pose.z = lerp(from.z, to.z, share);
    if (from.pitch || from.roll || to.pitch || to.roll) {
      // Over the top of a loop, yaw and roll both leap by half a turn while the body barely moves.
      Object.assign(this.pose, anglesOf(between(attitudeOf(from), attitudeOf(to), share)));
    } else {
      this.pose.yaw = lerpAngle(from.yaw, to.yaw, share);
      this.pose.pitch = this.pose.roll = 0;
    }
  }

  #retire(now: number): void {
    for (let leg = this.#legs[0]; leg && leg.end <= now; leg = this.#legs[0]) {
      this.#from = leg.to;
      this.#legs.shift();
    }
  }
}
