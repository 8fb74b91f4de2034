import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { distance } from "../../src/world/measure";
import type { Pose, Solid, Vec } from "../../src/world/scenery";
import { Space } from "../../src/world/space";
import { Terrain } from "../../src/world/terrain";
import { type Steering, Walker } from "../../src/world/walker";

interface Case {
  about: string;
  at: [number, number, number];
  blocked: boolean;
  floor: number;
}

/** The host's tests read these files too, and describe the house. */
function shared(name: string): URL {
  return new URL(`../../../internal/space/testdata/${name}`, import.meta.url);
}

const { solids, cases, terrains }: { solids: Solid[]; cases: Case[]; terrains: Record<string, Case[]> } = JSON.parse(
  readFileSync(shared("cases.json"), "utf8"),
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

function terrain(name: string): Terrain {
  return Terrain.parse(readFileSync(shared(`${name}.terrain`)));
}

function spaceOf(name: string): Space {
  const space = new Space(0, 0);
  space.setTerrain(terrain(name));
  return space;
}

function heading(yaw: number, jump = false): Steering {
  return { x: Math.sin(yaw), z: Math.cos(yaw), jump };
}

function walkerAt(x: number, z: number, route: Vec[] = [], space = yard()) {
  const reports: Pose[] = [];
  const walker = new Walker((_, pose) => reports.push(pose));
  walker.enter(space);
  walker.speed = SPEED;
  walker.place(1, { x, y: 0, z }, { yaw: 0 }, route);
  const steer = (steering: Steering, seconds: number, rate = 50) => {
    for (let frame = 0; frame < seconds * rate; frame++) walker.advance(1 / rate, steering);
  };
  return { walker, reports, steer };
}

test("collision agrees with the host on the shared cases", () => {
  const check = (space: Space, list: Case[]) => {
    for (const { about, at, ...expected } of list) {
      const feet = { x: at[0], y: at[1], z: at[2] };
      expect({ blocked: space.blocked(feet), floor: space.floor(feet) }, about).toEqual(expected);
    }
  };
  check(yard(), cases);
  for (const [name, list] of Object.entries(terrains)) check(spaceOf(name), list);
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
    steer(heading(yaw, leg % 3 === 0), 6);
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

test("a maze can be drawn from its terrain, and one that is cut short is refused", () => {
  expect(terrain("maze").maze).toEqual({ width: 3, height: 2, walls: Uint8Array.of(0, 0, 1, 1, 0, 0), wallHeight: 2 });
  expect(() => Terrain.parse(readFileSync(shared("house.terrain")).subarray(0, -1))).toThrow();
});

test("no one moves or falls before the terrain has come", () => {
  const space = new Space(0, 0);
  space.setTerrain("loading");
  const { walker, reports, steer } = walkerAt(10.5, 6.5, [], space);
  steer(EAST, 1);
  expect([walker.pose, reports]).toEqual([{ x: 10.5, y: 0, z: 6.5, yaw: 0 }, []]);
  space.setTerrain(terrain("house"));
  steer(STILL, 1);
  expect(reports.at(-1)?.y).toBeLessThan(-5);
});

test("a cast ends at the first wall, floor or solid", () => {
  const [house, maze] = [spaceOf("house"), spaceOf("maze")];
  const point = (x: number, y: number, z: number) => ({ x, y, z });
  expect(house.cast(point(6, 1, 0), point(6, 5, 0))).toBeCloseTo(0.5);
  expect(house.cast(point(6, 1, 0), point(6, 1, 10))).toBeCloseTo(0.4);
  expect(house.cast(point(6, 1, 0), point(-2, 1, 0))).toBe(1);
  expect(maze.cast(point(2.5, 4, 0.5), point(2.5, 0, 0.5))).toBeCloseTo(0.5);
  expect(yard().cast(point(-5, 0.5, 0), point(5, 0.5, 0))).toBeCloseTo(0.4);
  expect(yard().cast(point(-5, 1, 0), point(-15, 1, 0))).toBeCloseTo(0.4);
  expect(yard().cast(point(5, 1, 5), point(5, -3, 5))).toBeCloseTo(0.25);
});

test("stairs are climbed at full speed, and look like a slope", () => {
  const { walker, steer } = walkerAt(0.5, 3.5, [], spaceOf("house"));
  for (let frame = 0; frame < 75; frame++) {
    const before = walker.pose.y;
    steer(EAST, 0.02);
    expect(walker.pose.y - before).toBeLessThan(0.1);
  }
  expect(walker.pose.x).toBeGreaterThan(6.3);
  expect(walker.pose.y).toBeCloseTo(3);
});

test("a gentle ramp is climbed, and a steep one is not, even by jumping", () => {
  const [gentle, steep] = [-6, 6].map((z) => walkerAt(-11, z, [], spaceOf("house")));
  gentle?.steer(EAST, 1.3);
  expect(gentle?.reports.at(-1)?.y).toBe(2);
  steep?.steer({ ...EAST, jump: true }, 5);
  steep?.steer(STILL, 2);
  expect(steep?.walker.pose.y).toBeLessThan(0.6);
});

test("a narrow doorway takes in whoever comes at it roughly", () => {
  for (const [z, yaw] of [
    [0.2, 0],
    [-0.2, 0],
    [1, 0.6],
    [-1, -0.6],
  ] as const) {
    const { walker, steer } = walkerAt(-1, z, [], spaceOf("house"));
    steer(heading(Math.PI / 2 + yaw), 1);
    expect(walker.pose.x, `from ${z}`).toBeGreaterThan(1);
  }
});

test("a wall at a slant is slid along without catching on its cells", () => {
  // In this file the house is turned by 0.3 radians, and this is beside its north wall.
  for (const [along, push] of [
    [1, 0.4],
    [1, 1.1],
    [-1, 0.4],
    [-1, 1.1],
  ] as const) {
    const x = 4 - 2.5 * along;
    const [sin, cos] = [Math.sin(0.3), Math.cos(0.3)];
    const { reports, steer } = walkerAt(x * cos - 4.4 * sin, -4.4 * cos - x * sin, [], spaceOf("askew"));
    steer(heading(0.3 + along * (Math.PI / 2 - push)), 1.3);
    const strides = reports.slice(1).map((pose, index) => distance(pose, reports[index] ?? pose));
    expect(strides.length).toBeGreaterThan(10);
    expect(Math.min(...strides)).toBeGreaterThan((0.7 * SPEED * Math.cos(push)) / 10);
  }
});

test("a tour of the house gives the reports that the host's tests accept", () => {
  const centimetres = (metres: number) => Math.round(metres * 100) / 100 + 0;
  const walk = [[-11, 0, 6, 0]];
  let now = 0;
  const walker = new Walker((_, { x, y, z }) => walk.push([x, y, z, now].map(centimetres)));
  walker.enter(spaceOf("house"));
  walker.speed = SPEED;
  walker.place(1, { x: -11, y: 0, z: 6 }, { yaw: 0 }, []);
  // At the steep ramp, in at the door, up the stair, off the loft, out again and up the spiral.
  const spiral = [0, 1, 2, 3, 4, 5, 6].map((turn) => [-6.2 + 0.8 * Math.sin(turn), 0.8 * Math.cos(turn)]);
  const stops = [
    [-9, 6],
    [-11, 3],
    [-1, 2],
    [-1, 0],
    [1, 0],
    [0.5, 3.5],
    [7, 3.5],
    [2, 0],
    [-2, 0],
    [-6.6, 2],
    ...spiral,
    [-4.5, 0.6],
  ];
  for (const [index, [x = 0, z = 0]] of stops.entries()) {
    for (const end = now + 3; now < end && distance(walker.pose, { x, y: 0, z }) > 0.15; now += 0.02) {
      walker.advance(0.02, heading(Math.atan2(x - walker.pose.x, z - walker.pose.z), index < 8 && index % 2 === 0));
    }
  }
  expect(walker.pose.y).toBeCloseTo(3.2, 1);
  if (process.env.UPDATE) writeFileSync(shared("walk.json"), `${JSON.stringify(walk)}\n`);
  expect(walk).toEqual(JSON.parse(readFileSync(shared("walk.json"), "utf8")));
});
