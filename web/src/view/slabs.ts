// Roofs and awnings are seldom solid, since no body reaches them. The camera does.

import { Box3, type Matrix4, Ray, Vector3 } from "three";
import { separation } from "../world/measure";
import type { Part, Vec } from "../world/scenery";
import { boxOf } from "./shapes";

/** A box that is at least this many metres in two directions can fill the picture. */
const BROAD = 2;
const UNIT_BOX = new Box3(new Vector3(-0.5, -0.5, -0.5), new Vector3(0.5, 0.5, 0.5));

/** The parts that are broad and opaque, each as the matrix that takes it to a unit cube. */
export function slabsAmong(parts: readonly Part[]): Matrix4[] {
  const broad = ({ x, y, z }: Vec) => [x, y, z].filter((side) => side >= BROAD).length >= 2;
  return parts
    .filter(({ shape, size, transparency }) => shape === "box" && transparency === 0 && broad(size))
    .map((part) => boxOf(part).invert());
}

/** The fraction of a line that comes before the first slab. One that it starts in does not count. */
export function castAtSlabs(slabs: readonly Matrix4[], from: Vector3, to: Vector3): number {
  let free = 1;
  for (const slab of slabs) {
    const [start, end] = [from.clone().applyMatrix4(slab), to.clone().applyMatrix4(slab)];
    const hit = !UNIT_BOX.containsPoint(start) && new Ray(start).lookAt(end).intersectBox(UNIT_BOX, new Vector3());
    if (hit) free = Math.min(free, separation(start, hit) / separation(start, end));
  }
  return free;
}
