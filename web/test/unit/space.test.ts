import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { distance } from "../../src/world/measure";
import type { Pose, Solid, Vec } from "../../src/world/scenery";
import { Space } from "../../src/world/space";
import { type Steering, Walker } from "../../src/world/walker";

interface Shared {
  solids: Solid[];
  cases: { about: string; at: [number, number, number]; blocked: boolean; floor: number }[];
}

const { solids, cases }: Shared = JSON.parse(
  readFileSync(new URL("../../../internal/space/testdata/cases.json", import.meta.url), "utf8"),
);

const SPEED = 4;
const EAST = { x: 1, z: 0, jump: false };
const STILL = { x: 0, z: 0, jump: false };

/** Among its solids is a crate at the origin, 2 m from west to east and 1 m high. */
function yard(): Space {
  const space = new Space(40, 40);
  for (const solid of solids) space.add(solid);
  return space;
}

function walkerAt(x: number, z: number, route: Vec[] = []) {
  const reports: Pose[] = [];
  const walker = new Walker((_, pose) => reports.push(pose));
  walker.enter(yard());
  walker.speed = SPEED;
  walker.place(1, { x, y: 0, z }, 0, route);
  const steer = (steering: Steering, seconds: number, rate = 50) => {
    for (let frame = 0; frame < seconds * rate; frame++) walker.advance(1 / rate, steering);
  };
  return { walker, reports, steer };
}

test("collision agrees with the host on the shared cases", () => {
  const space = yard();
  for (const { about, at, ...expected } of cases) {
    const feet = { x: at[0], y: at[1], z: at[2] };
    expect({ blocked: space.blocked(feet), floor: space.floor(feet) }, about).toEqual(expected);
  }
});

test("reports do not depend on the frame rate, and end where the player stopped", () => {
  const [slow, fast] = [4, 144].map((rate) => {
    const { walker, reports, steer } = walkerAt(-18, 5);
    steer(EAST, 2, rate);
    steer(STILL, 3, rate);
    expect(reports.at(-1)?.x).toBeCloseTo(walker.pose.x);
    expect(reports.length).toBeLessThanOrEqual(21);
    return reports.slice(0, 19);
  });
  expect(slow).toEqual(fast);
});

test("a wanderer never enters a solid, leaves the ground or exceeds the pace", () => {
  const { walker, reports, steer } = walkerAt(3, 3);
  for (let leg = 0; leg < 400; leg++) {
    const goal = solids[leg % solids.length] ?? { x: 0, z: 0 };
    const yaw = Math.atan2(goal.x - walker.pose.x, goal.z - walker.pose.z) + Math.sin(leg) / 3;
    steer({ x: Math.sin(yaw), z: Math.cos(yaw), jump: leg % 3 === 0 }, 6);
  }
  expect(reports.filter((pose) => walker.space.blocked(pose))).toEqual([]);
  const strides = reports.slice(1).map((pose, index) => distance(pose, reports[index] ?? pose));
  expect(Math.max(...strides)).toBeLessThan(SPEED / 10 + 0.005);
});

test("a wall stops the walk across it, and not the walk along it", () => {
  const { walker, steer } = walkerAt(-0.9, 0.8);
  steer({ x: Math.SQRT1_2, z: -Math.SQRT1_2, jump: false }, 0.5);
  expect(walker.pose.z).toBeCloseTo(0.8);
  expect(walker.pose.x).toBeGreaterThan(0.4);
});

test("a jump mounts the crate, and walking on falls off it", () => {
  const { walker, steer } = walkerAt(-3, 0);
  steer(EAST, 1);
  expect(walker.pose.x).toBeCloseTo(-1.3);
  walker.advance(0.001, { ...EAST, jump: true });
  steer(EAST, 0.6);
  expect(walker.pose.y).toBeCloseTo(1);
  steer(EAST, 1);
  expect(walker.pose.y).toBe(0);
});

test("a player can walk out of a solid that appeared on them", () => {
  const { walker, steer } = walkerAt(0, 0);
  steer(EAST, 1);
  expect(walker.pose.x).toBeGreaterThan(3.8);
});

test("a route is walked in silence until a key takes over", () => {
  const { walker, reports, steer } = walkerAt(5, 5, [
    { x: 5, y: 0, z: 7 },
    { x: 15, y: 0, z: 7 },
  ]);
  steer(STILL, 1);
  expect(walker.pose.z).toBeCloseTo(7);
  expect(reports).toEqual([]);
  steer({ x: 0, z: 1, jump: false }, 0.5);
  expect(walker.destination).toBeUndefined();
  expect(reports.at(-1)?.z).toBeGreaterThan(8.5);
});
