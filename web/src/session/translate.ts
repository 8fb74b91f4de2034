// Between the wire's messages, where any field may be absent, and the world's plain values.

import type { WirePose } from "../wire/packet";
import type * as wire from "../wire/scenery_pb";
import { TURN } from "../world/measure";
import { type Item, type Look, NO_LOOK, ORIGIN, type Part, type Pose, type Thing, type Vec } from "../world/scenery";

// In the order of the enums in scenery.proto.
const SHAPES = ["box", "sphere", "cylinder", "cone", "ring", "person"] as const;
const KINDS = ["thing", "decoration", "portal", "pile"] as const;

export function toWirePose({ x, y, z, yaw }: Pose): WirePose {
  return {
    x: Math.round(x * 100),
    y: Math.round(y * 100),
    z: Math.round(z * 100),
    yaw: Math.round((yaw / TURN) * 256) & 255,
  };
}

export function toPose({ x, y, z, yaw }: WirePose): Pose {
  return { x: x / 100, y: y / 100, z: z / 100, yaw: (yaw / 256) * TURN };
}

export function toVec(vec: wire.Vec | undefined): Vec {
  return vec ? { x: vec.x, y: vec.y, z: vec.z } : ORIGIN;
}

/** `now` is when it was heard of, in milliseconds. */
export function toThing(thing: wire.Thing, now: number): Thing {
  const walk = thing.walk && { route: thing.walk.route.map(toVec), speed: thing.walk.speed, start: now };
  return { ...thing, kind: KINDS[thing.kind] ?? "thing", at: toVec(thing.at), look: toLook(thing.look), walk };
}

export function toItem(item: wire.Item): Item {
  const hotspots = item.hotspots.map(({ name, at }) => ({ name, at: toVec(at) }));
  return { ...item, look: toLook(item.look), hotspots };
}

function toLook(look: wire.Look | undefined): Look {
  if (!look) return NO_LOOK;
  const light = look.light && { ...look.light, at: toVec(look.light.at) };
  return { ...look, parts: look.parts.map(toPart), scale: look.scale || 1, pivot: toVec(look.pivot), light };
}

function toPart(part: wire.Part): Part {
  const shape = SHAPES[part.shape] ?? "box";
  return { ...part, shape, at: toVec(part.at), size: toVec(part.size), turn: toVec(part.turn) };
}
