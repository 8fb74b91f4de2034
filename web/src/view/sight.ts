// What can be seen, clicked and reached, with walls in the way. Walls are those of collision, not of the picture.

import { Box3, Plane, type Ray, type Raycaster, Vector3 } from "three";
import type { Board } from "../world/board";
import { beyond, centreOf, headingOf, veer } from "../world/game";
import { bearing, clamp, raised, separation } from "../world/measure";
import type { Pose, Target, Vec } from "../world/scenery";
import { offsetFrom } from "../world/solid";
import { BODY_HEIGHT, BODY_RADIUS, type Space, STEP_HEIGHT } from "../world/space";
import type { Diorama } from "./diorama";
import { EYE_HEIGHT } from "./orbit";
import type { Prop } from "./prop";
import type { Shot } from "./shot";

/** Metres. What stops a line this near to a thing is its own solid, or the wall that it hangs on. */
const TOUCHING = 0.2;
const FURTHEST_CLICK = 300;
const REACH = 2.5;
/** A thing is ahead if the cosine of its bearing is above this. */
const AHEAD = 0.35;

export function seesProp(eye: Vec, prop: Prop, space: Space): boolean {
  const { bounds, root } = prop;
  return [0.5, 0.95].some((share) => {
    const point = bounds.getCenter(new Vector3()).setY(bounds.min.y + share * (bounds.max.y - bounds.min.y));
    root.localToWorld(point);
    const free = space.cast(eye, point);
    return free === 1 || touches(prop, point.lerp(eye, 1 - free));
  });
}

/** A thing's solids may be unseen, and stand taller than its look. */
function touches(prop: Prop, point: Vec): boolean {
  return (
    prop.gapTo(point) < TOUCHING ||
    prop.thing.solids.some((solid) => point.y < solid.top + TOUCHING && offsetFrom(solid, point).length < TOUCHING)
  );
}

export function seesPerson(eye: Vec, feet: Vec, space: Space): boolean {
  return space.cast(eye, raised(feet, space.stature * EYE_HEIGHT)) === 1;
}

/** The nearest thing ahead of the player that they can do something with. */
export function reachedFrom(me: Pose, props: Iterable<Prop>, space: Space): Prop | undefined {
  const waist = raised(me, (space.stature * BODY_HEIGHT) / 2);
  const candidates: { prop: Prop; awkwardness: number }[] = [];
  for (const prop of props) {
    const { position } = prop.root;
    if (prop.thing.actions.length === 0 || separation(waist, position) > REACH + prop.reach) continue;
    const gap = prop.gapTo(waist);
    const middle = prop.root.localToWorld(prop.bounds.getCenter(new Vector3()));
    const underfoot = Math.hypot(middle.x - me.x, middle.z - me.z) < 2 * BODY_RADIUS || gap === 0;
    const facing = underfoot ? 1 : Math.cos(bearing(me, middle) - me.yaw);
    if (gap <= REACH && facing > AHEAD) candidates.push({ prop, awkwardness: gap - facing });
  }
  candidates.sort((a, b) => a.awkwardness - b.awkwardness);
  return candidates.find(({ prop }) => seesProp(raised(me, space.stature * EYE_HEIGHT), prop, space))?.prop;
}

/** The same on a grid, where the host allows five cells: the one ahead is best, then the player's own, then the rest. */
export function reachedOnGrid(me: Pose, props: Iterable<Prop>): Prop | undefined {
  const here = { x: Math.floor(me.x), z: Math.floor(me.z) };
  const beside = (quarters: number) => beyond(here, veer(headingOf(me.yaw), quarters), 1);
  const cells = [beside(0), here, beside(1), beside(-1), beside(2)];
  let [reached, rank]: [Prop | undefined, number] = [undefined, cells.length];
  for (const prop of props) {
    const { x, z } = prop.root.position;
    const index = cells.findIndex((cell) => cell.x === Math.floor(x) && cell.z === Math.floor(z));
    if (index >= 0 && index < rank && prop.thing.actions.length > 0) [reached, rank] = [prop, index];
  }
  return reached;
}

/** The first thing, player or floor along a ray. */
export function pickAlong(raycaster: Raycaster, diorama: Diorama, { space, others }: Shot): Target | undefined {
  const { ray } = raycaster;
  const wallRange = FURTHEST_CLICK * space.cast(ray.origin, ray.at(FURTHEST_CLICK, new Vector3()));
  const wall = ray.at(wallRange, new Vector3());

  let target: Target | undefined;
  let range = wallRange;
  const hit = diorama.props.pick(raycaster);
  if (hit && (hit.range < range || touches(hit.prop, wall))) {
    target = { kind: "thing", id: hit.prop.thing.id };
    range = hit.range;
  }
  const body = new Box3();
  const spot = new Vector3();
  for (const { pose, profile } of others) {
    body.min.set(pose.x - 0.4, pose.y, pose.z - 0.4);
    body.max.set(pose.x + 0.4, pose.y + space.stature * BODY_HEIGHT, pose.z + 0.4);
    if (body.containsPoint(ray.origin) || !ray.intersectBox(body, spot) || spot.distanceTo(ray.origin) >= range)
      continue;
    range = spot.distanceTo(ray.origin);
    target = { kind: "player", name: profile.name };
  }
  if (target || wallRange === FURTHEST_CLICK) return target;

  const cell = space.board && cellAlong(ray, space.board);
  if (cell) return { kind: "ground", point: cell };
  const { min, max } = diorama.bounds;
  const { x, y, z } = footing(wall, ray, space);
  if (y < min.y - STEP_HEIGHT) return undefined;
  return { kind: "ground", point: { x: clamp(x, min.x + 0.1, max.x - 0.1), y, z: clamp(z, min.z + 0.1, max.z - 0.1) } };
}

/** The middle of the open cell that a ray points at, even if a wall beside it hides that part of its floor. */
function cellAlong(ray: Ray, board: Board): Vec | undefined {
  const point = ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
  const cell = point && { x: Math.floor(point.x), z: Math.floor(point.z) };
  return cell && !board.solid(cell) ? centreOf(cell) : undefined;
}

/** Where to stand for a click on a surface: on it if it is a floor, and at its foot if it is a wall. */
function footing(point: Vec, { direction }: Ray, space: Space): Vec {
  const onFloor = Math.abs(space.floor(point) - point.y) <= STEP_HEIGHT;
  const back = direction
    .clone()
    .setY(0)
    .setLength(onFloor ? 0 : -1.5 * BODY_RADIUS);
  const stand = back.add(point);
  return { x: stand.x, y: space.floor(stand), z: stand.z };
}
