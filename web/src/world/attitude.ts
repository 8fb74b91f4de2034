// Which way a body is turned, as a unit quaternion. Unturned, it faces +Z with its head at +Y and its left at +X.

import { clamp } from "./measure";
import type { Angles, Vec } from "./scenery";

export interface Attitude extends Vec {
  readonly w: number;
}

export const UNTURNED: Attitude = { x: 0, y: 0, z: 0, w: 1 };

/** Beyond this sine of the pitch, yaw and roll turn about one axis and cannot be told apart. */
const PLUMB = 1 - 1e-9;

export function attitudeOf({ yaw, pitch = 0, roll = 0 }: Angles): Attitude {
  return [
    { x: 0, y: yaw, z: 0 },
    { x: pitch, y: 0, z: 0 },
    { x: 0, y: 0, z: roll },
  ].reduce(turned, UNTURNED);
}

export function anglesOf(attitude: Attitude): Required<Angles> {
  const left = rotated({ x: 1, y: 0, z: 0 }, attitude);
  const up = rotated({ x: 0, y: 1, z: 0 }, attitude);
  const ahead = rotated({ x: 0, y: 0, z: 1 }, attitude);
  const pitch = Math.asin(clamp(-ahead.y, -1, 1));
  if (Math.abs(ahead.y) > PLUMB) return { yaw: Math.atan2(-left.z, left.x), pitch, roll: 0 };
  return { yaw: Math.atan2(ahead.x, ahead.z), pitch, roll: Math.atan2(left.y, up.y) };
}

/** After a further turn about an axis of the body's own, by as many radians as the axis is long. */
export function turned(a: Attitude, axis: Vec): Attitude {
  const angle = Math.hypot(axis.x, axis.y, axis.z);
  if (angle === 0) return a;
  const scale = Math.sin(angle / 2) / angle;
  const [x, y, z, w] = [axis.x * scale, axis.y * scale, axis.z * scale, Math.cos(angle / 2)];
  return unit({
    x: a.w * x + a.x * w + a.y * z - a.z * y,
    y: a.w * y - a.x * z + a.y * w + a.z * x,
    z: a.w * z + a.x * y - a.y * x + a.z * w,
    w: a.w * w - a.x * x - a.y * y - a.z * z,
  });
}

/** Takes a direction from the body's own axes to the world's. */
export function rotated(v: Vec, { x, y, z, w }: Attitude): Vec {
  const t = { x: 2 * (y * v.z - z * v.y), y: 2 * (z * v.x - x * v.z), z: 2 * (x * v.y - y * v.x) };
  return {
    x: v.x + w * t.x + y * t.z - z * t.y,
    y: v.y + w * t.y + z * t.x - x * t.z,
    z: v.z + w * t.z + x * t.y - y * t.x,
  };
}

/** Part of the way from one to another, by the shortest turn. */
export function between(from: Attitude, to: Attitude, share: number): Attitude {
  const alike = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w;
  const [a, b] = [1 - share, alike < 0 ? -share : share];
  return unit({
    x: a * from.x + b * to.x,
    y: a * from.y + b * to.y,
    z: a * from.z + b * to.z,
    w: a * from.w + b * to.w,
  });
}

function unit({ x, y, z, w }: Attitude): Attitude {
  const length = Math.hypot(x, y, z, w);
  return { x: x / length, y: y / length, z: z / length, w: w / length };
}
