// Between the wire's messages, where any field may be absent, and the world's plain values.

import type * as game from "../wire/game_pb";
import type { WirePose } from "../wire/packet";
import type * as wire from "../wire/scenery_pb";
import { Board } from "../world/board";
import { ON_FOOT, type Rules } from "../world/game";
import { TURN } from "../world/measure";
import { type Item, type Look, NO_LOOK, ORIGIN, type Part, type Pose, type Thing, type Vec } from "../world/scenery";

// In the order of the enums in scenery.proto and game.proto.
const SHAPES = ["box", "sphere", "cylinder", "cone", "ring", "person"] as const;
const KINDS = ["thing", "decoration", "portal", "pile"] as const;
const MOVEMENTS = ["walk", "fly", "grid", "rail"] as const;
export const CAMERAS = ["orbit", "chase", "eyes", "above", "overview"] as const;

export function toWirePose({ x, y, z, yaw, pitch = 0, roll = 0 }: Pose): WirePose {
  const angle = (radians: number) => Math.round((radians / TURN) * 256) & 255;
  return {
    x: Math.round(x * 100),
    y: Math.round(y * 100),
    z: Math.round(z * 100),
    yaw: angle(yaw),
    pitch: angle(pitch),
    roll: angle(roll),
  };
}

export function toPose({ x, y, z, yaw, pitch, roll }: WirePose): Pose {
  const angle = (steps: number) => (steps / 256) * TURN;
  return { x: x / 100, y: y / 100, z: z / 100, yaw: angle(yaw), pitch: angle(pitch), roll: angle(roll) };
}

export function toVec(vec: wire.Vec | undefined): Vec {
  return vec ? { x: vec.x, y: vec.y, z: vec.z } : ORIGIN;
}

/** `now` is when it was heard of, in milliseconds. */
export function toThing(thing: wire.Thing, now: number): Thing {
  const walk = thing.walk && { route: thing.walk.route.map(toVec), speed: thing.walk.speed, start: now };
  return { ...thing, kind: KINDS[thing.kind] ?? "thing", at: toVec(thing.at), look: toLook(thing.look), walk };
}

export function toRules(rules: game.Rules | undefined): Rules {
  if (!rules) return ON_FOOT;
  const cameras = rules.cameras.flatMap((camera) => CAMERAS[camera] ?? []);
  return { ...rules, movement: MOVEMENTS[rules.movement] ?? "walk", cameras };
}

export function toBoard(rules: game.Rules | undefined): Board | undefined {
  if (!rules?.board) return undefined;
  const { corner, width, depth, kinds, fill } = rules.board;
  const { movement } = toRules(rules);
  const isGround = movement === "grid" || movement === "rail";
  return new Board({ x: corner?.x ?? 0, z: corner?.z ?? 0 }, width, depth, kinds, fill, isGround);
}

export function toItem(item: wire.Item): Item {
  const hotspots = item.hotspots.map(({ name, at }) => ({ name, at: toVec(at) }));
  return { ...item, look: toLook(item.look), hotspots };
}

export function toLook(look: wire.Look | undefined): Look {
  if (!look) return NO_LOOK;
  const light = look.light && { ...look.light, at: toVec(look.light.at) };
  return { ...look, parts: look.parts.map(toPart), scale: look.scale || 1, pivot: toVec(look.pivot), light };
}

function toPart(part: wire.Part): Part {
  const shape = SHAPES[part.shape] ?? "box";
  return { ...part, shape, at: toVec(part.at), size: toVec(part.size), turn: toVec(part.turn) };
}
