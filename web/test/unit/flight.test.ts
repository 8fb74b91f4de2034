import { expect, test } from "@playwright/test";
import { toPose, toWirePose } from "../../src/session/translate";
import { turnOf } from "../../src/view/wing";
import { anglesOf, attitudeOf, rotated } from "../../src/world/attitude";
import { Flyer, HOVERING, type Thrust } from "../../src/world/flyer";
import { separation } from "../../src/world/measure";
import type { Angles, Pose } from "../../src/world/scenery";
import { Space } from "../../src/world/space";
import { NEAR, Track } from "../../src/world/track";

const SPEED = 10;
const START = { x: 0, y: 20, z: 0 };
const [UP, AHEAD] = [
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: 1 },
];

/** It starts level and facing +Z, which has +X on its left. */
function aloft(space = new Space(200, 200)) {
  const reports: Pose[] = [];
  const flyer = new Flyer((_, pose) => reports.push(pose));
  flyer.enter(space);
  flyer.speed = SPEED;
  flyer.ceiling = 40;
  flyer.place(1, START, { yaw: 0 }, []);
  const fly = (thrust: Partial<Thrust>, seconds: number) => {
    for (let frame = 0; frame < 50 * seconds; frame++) flyer.advance(0.02, { ...HOVERING, ...thrust });
  };
  return { flyer, reports, fly };
}

const axis = (own: typeof UP, angles: Angles) => rotated(own, attitudeOf(angles));

test("after half a roll, rising goes down in world coordinates", () => {
  const { flyer, reports, fly } = aloft();
  fly({ rise: 1 }, 0.5);
  fly({}, 2);
  const level = flyer.pose.y;
  expect(level).toBeGreaterThan(START.y + 4);

  fly({ rollRight: 1 }, 1.5);
  fly({}, 1);
  expect(axis(UP, flyer.pose).y).toBeCloseTo(-1, 2);
  fly({ rise: 1 }, 1);
  expect(flyer.pose.y).toBeLessThan(level - 7);
  expect(Math.hypot(flyer.pose.x, flyer.pose.z)).toBeLessThan(0.5);
  expect(reports.map(toWirePose).at(-1)).toMatchObject({ yaw: 0, pitch: 0, roll: 128 });
});

test("each control works about the flyer's own axes", () => {
  const after = (...thrusts: Partial<Thrust>[]) => {
    const { flyer, fly } = aloft();
    // A quarter turn each.
    for (const thrust of thrusts) for (const each of [thrust, {}]) fly(each, 0.74);
    const { x, y, z } = flyer.pose;
    return [x, y - START.y, z].map((metres) => Math.round(metres / 7) || 0);
  };
  expect(after({ ahead: 1 })).toEqual([0, 0, 1]);
  expect(after({ right: 1 })).toEqual([-1, 0, 0]);
  expect(after({ turnRight: 1 }, { ahead: 1 })).toEqual([-1, 0, 0]);
  expect(after({ noseUp: 1 }, { ahead: 1 })).toEqual([0, 1, 0]);
  expect(after({ rollRight: 1 }, { right: 1 })).toEqual([0, -1, 0]);
  expect(after({ rollRight: 1 }, { noseUp: 1 }, { ahead: 1 })).toEqual([-1, 0, 0]);
});

test("a flyer moves in the very frame of a key, and reports only while it moves or turns", () => {
  const { flyer, reports, fly } = aloft();
  fly({}, 1);
  expect(reports).toEqual([]);
  flyer.advance(0.03, { ...HOVERING, right: -1 });
  expect(flyer.pose.x).toBeGreaterThan(0);
  fly({}, 3);
  const told = reports.length;
  flyer.aim(0.5, 0);
  fly({}, 3);
  expect(reports.slice(told).map(({ yaw }) => yaw.toFixed(2))).toEqual(["-0.50"]);
});

test("a flyer keeps to its speed, between the ground and the ceiling, and out of what is solid", () => {
  const space = new Space(30, 30);
  space.add({ x: 0, z: 6, halfX: 5, halfZ: 3, yaw: 0.4, round: false, bottom: 10, top: 26 });
  const { reports, fly } = aloft(space);
  for (let leg = 0; leg < 120; leg++) {
    fly({ ahead: 1, rise: Math.sin(leg), noseUp: leg % 10 ? 0 : 0.6, turnRight: Math.cos(leg * 7) / 4 }, 1);
  }
  const heights = reports.map(({ y }) => y);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, 40]);
  expect(reports.filter((pose) => space.blocked(pose))).toEqual([]);
  const strides = reports.slice(1).map((pose, index) => separation(pose, reports[index] ?? pose));
  expect(strides.reduce((sum, stride) => sum + stride)).toBeLessThan(120 * SPEED);
});

test("angles mean the same to the wire, the flyer and the picture, straight up too", () => {
  for (const pitch of [-Math.PI / 2, -1, 0, 0.3, Math.PI / 2, 2.5]) {
    const pose = { ...START, yaw: 2, pitch, roll: -0.7 };
    const sent = toPose(toWirePose({ ...START, ...anglesOf(attitudeOf(pose)) }));
    for (const own of [UP, AHEAD]) {
      expect(separation(axis(own, sent), rotated(own, turnOf(pose))), `at ${pitch}`).toBeLessThan(0.03);
    }
  }
});

test("another player is drawn smoothly over the top of a loop, where yaw and roll leap", () => {
  const [before, after] = [1.4, 1.75].map((up) => ({ ...START, ...anglesOf(attitudeOf({ yaw: 0, pitch: -up })) }));
  if (!before || !after) throw new Error("no poses");
  expect(Math.abs(after.roll - before.roll)).toBeCloseTo(Math.PI);
  const track = new Track(before);
  track.add(after, 0, NEAR, false);
  track.advance(NEAR.delay - NEAR.beat / 2);
  expect(axis(AHEAD, track.pose).y).toBeCloseTo(1, 3);
  expect(axis(UP, track.pose).z).toBeCloseTo(-1, 3);
});
