// How a drone flies. It is slower than a player and turns wide, so it can be caught and dodged.

import type { Point, Thing } from "diorama";

/** Metres a second: at ease, fleeing, and as it. */
const [CRUISE, FLEE, HUNT] = [3, 7, 9];
/** It flees from an it who is within so many metres. */
const WARY = 14;
/** The share of the way to the velocity that it wants which it makes up in a second. */
const AGILITY = 2;
/** It turns back when it is further than RANGE from HOME. */
const HOME: Point = [0, 20, 0];
const RANGE = 17;

const plus = (a: Point, b: Point, times = 1): Point => [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];
const sized = (a: Point, length: number): Point => plus([0, 0, 0], a, length / (Math.hypot(...a) || 1));

export const distance = (a: Point, b: Point) => Math.hypot(...plus(a, b, -1));

interface Aim {
  toward: Point;
  from?: Point | undefined;
  hunting?: boolean;
}

export function fly(drone: Thing, dt: number, { toward, from, hunting }: Aim): void {
  const { at, scratch } = drone;
  // Each weaves in its own way, which keeps them from flying as one.
  const phase = Date.now() / 900 + drone.id.charCodeAt(0);
  const weave: Point = [Math.sin(phase), 0.5 * Math.sin(1.3 * phase), Math.cos(0.7 * phase)];

  let wanted = sized(plus(toward, at, -1), hunting ? HUNT : CRUISE);
  if (!hunting) {
    const fleeing = from && distance(at, from) < WARY;
    if (fleeing) wanted = sized(plus(at, from, -1), FLEE);
    const homing = sized(plus(HOME, at, -1), 2 * Math.max(0, distance(at, HOME) - RANGE));
    wanted = sized(plus(plus(wanted, weave, 3), homing), fleeing ? FLEE : CRUISE);
  }
  const before: Point = scratch.velocity ?? [0, 0, 0];
  const velocity = plus(before, plus(wanted, before, -1), Math.min(1, AGILITY * dt));
  const [x, y, z] = plus(at, velocity, dt);
  scratch.velocity = velocity;
  drone.glide([x, Math.max(0, y), z], { seconds: dt, turn: (Math.atan2(velocity[0], velocity[2]) * 180) / Math.PI });
}
