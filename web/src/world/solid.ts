// The geometry of one upright box or cylinder.

import { clamp } from "./measure";
import type { Solid, Vec } from "./scenery";

/** A way over the ground. */
export interface Offset {
  readonly x: number;
  readonly z: number;
  readonly length: number;
}

/** From the nearest point of the solid's footprint to `point`; zero inside it. */
export function offsetFrom(solid: Solid, point: Vec): Offset {
  const dx = point.x - solid.x;
  const dz = point.z - solid.z;
  if (solid.round) {
    const span = Math.hypot(dx, dz);
    const length = Math.max(span - solid.halfX, 0);
    const share = length && length / span;
    return { x: dx * share, z: dz * share, length };
  }
  const sin = Math.sin(solid.yaw);
  const cos = Math.cos(solid.yaw);
  const localX = dx * cos - dz * sin;
  const localZ = dx * sin + dz * cos;
  const x = localX - clamp(localX, -solid.halfX, solid.halfX);
  const z = localZ - clamp(localZ, -solid.halfZ, solid.halfZ);
  return { x: x * cos + z * sin, z: z * cos - x * sin, length: Math.hypot(x, z) };
}

/** The fraction of a straight line that comes before the solid. A line that starts inside it is free. */
export function castAt(solid: Solid, from: Vec, to: Vec): number {
  const [a, b] = [local(solid, from), local(solid, to)];
  const stretches = solid.round
    ? [inCircle(a, b, solid.halfX)]
    : [between(a.x, b.x, -solid.halfX, solid.halfX), between(a.z, b.z, -solid.halfZ, solid.halfZ)];
  stretches.push(between(a.y, b.y, solid.bottom, solid.top));
  const enter = Math.max(...stretches.map(([first]) => first));
  const leave = Math.min(...stretches.map(([, last]) => last));
  return enter >= 0 && enter <= leave ? Math.min(enter, 1) : 1;
}

/** The fractions of an endless line at which it enters and leaves something. */
type Stretch = readonly [number, number];

const ALWAYS: Stretch = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
const NEVER: Stretch = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];

function between(from: number, to: number, low: number, high: number): Stretch {
  if (from === to) return from >= low && from <= high ? ALWAYS : NEVER;
  const [a, b] = [(low - from) / (to - from), (high - from) / (to - from)];
  return [Math.min(a, b), Math.max(a, b)];
}

function inCircle(from: Vec, to: Vec, radius: number): Stretch {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const squared = dx * dx + dz * dz;
  const outside = from.x ** 2 + from.z ** 2 - radius ** 2;
  if (squared === 0) return outside <= 0 ? ALWAYS : NEVER;
  const closest = -(from.x * dx + from.z * dz) / squared;
  const spread = closest ** 2 - outside / squared;
  return spread < 0 ? NEVER : [closest - Math.sqrt(spread), closest + Math.sqrt(spread)];
}

function local(solid: Solid, { x, y, z }: Vec): Vec {
  const sin = Math.sin(solid.yaw);
  const cos = Math.cos(solid.yaw);
  return { x: (x - solid.x) * cos - (z - solid.z) * sin, y, z: (x - solid.x) * sin + (z - solid.z) * cos };
}
