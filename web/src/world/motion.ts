import { bearing, clamp, distance, easing, lerp, lerpAngle, raised, separation } from "./measure";
import { ORIGIN, type Pose, type Thing, type Vec, type Walk } from "./scenery";

/** A thing that moves further than this at once, in metres, was not carried there. */
const LONGEST_GLIDE = 12;
/** Milliseconds. A glide lasts as long as the wait before it, within these bounds, so steady moves join up. */
const GLIDE = { shortest: 100, lone: 400, longest: 1200 };
/** Milliseconds added to a glide whose length the host gives, so that the next comes before it ends. */
const SLACK = 60;
/** A route runs straight over steps and bumps. A floor within this many metres of it is the one walked on. */
const FOOTING = 0.6;

export type Placement = Pick<Thing, "at" | "yaw" | "walk" | "glide">;

/** Turns the places that the host gives a thing into smooth movement. Times are in milliseconds. */
export class Motion {
  readonly pose: Pose;
  /** Whether it is between the ends of a walk. */
  walking = false;

  #goal: Placement;
  /** Where it was drawn when the goal last changed, relative to the goal. The glide closes this gap. */
  #glide = { gap: ORIGIN, yaw: 0, start: Number.NEGATIVE_INFINITY, duration: 1 };

  constructor(placement: Placement) {
    this.#goal = placement;
    this.pose = { ...placement.at, yaw: placement.yaw };
  }

  /** Says whether this is any change. */
  aim(goal: Placement, now: number): boolean {
    const last = this.#goal;
    this.#goal = goal;
    if (!goal.walk && !last.walk && separation(last.at, goal.at) === 0 && last.yaw === goal.yaw) return false;
    const wait = now - this.#glide.start;
    const steady = wait > GLIDE.longest ? GLIDE.lone : Math.max(wait, GLIDE.shortest);
    const { x, y, z, yaw } = this.pose;
    const gap = { x: x - goal.at.x, y: y - goal.at.y, z: z - goal.at.z };
    const guessed = distance(gap, ORIGIN) > LONGEST_GLIDE ? 1 : steady;
    const duration = goal.glide === undefined ? guessed : 1000 * goal.glide + SLACK;
    this.#glide = { gap, yaw, start: now, duration };
    return true;
  }

  advance(now: number, seconds: number, floorAt: (feet: Vec) => number): void {
    const { at, yaw, walk } = this.#goal;
    const { gap, start, duration } = this.#glide;
    const left = 1 - clamp((now - start) / duration, 0, 1);
    const step = walk && along(at, walk, now);
    const { x, y, z } = step?.at ?? at;
    const floor = step ? floorAt(raised(step.at, FOOTING / 2)) : y;
    this.walking = step?.yaw !== undefined;
    this.pose.x = x + left * gap.x;
    this.pose.y = (Math.abs(floor - y) < FOOTING ? floor : y) + left * gap.y;
    this.pose.z = z + left * gap.z;
    this.pose.yaw = step
      ? lerpAngle(this.pose.yaw, step.yaw ?? this.pose.yaw, easing(10, seconds))
      : lerpAngle(yaw, this.#glide.yaw, left);
  }

  /** Whether it has been still for long enough that it is not likely to move again soon. */
  settled(now: number): boolean {
    return !this.#goal.walk && now - this.#glide.start > this.#glide.duration + 2 * GLIDE.longest;
  }
}

/** How far a walk has got. At its end there is no yaw. */
function along(start: Vec, walk: Walk, now: number): { at: Vec; yaw?: number } {
  let left = (walk.speed * Math.max(now - walk.start, 0)) / 1000;
  let from = start;
  for (const to of walk.route) {
    const length = distance(from, to);
    if (left < length) {
      const share = left / length;
      const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
      return { at, yaw: bearing(from, to) };
    }
    left -= length;
    from = to;
  }
  return { at: from };
}
