import { expect, test } from "@playwright/test";
import { Vector3 } from "three";
import { wordsOf, wrap } from "../../src/view/lettering";
import { FRAMINGS, Orbit } from "../../src/view/orbit";
import { part } from "../../src/view/parts";
import { AT_EASE, Gait, lengthOf } from "../../src/view/posture";
import { Governor, HIGH, LOW, MEDIUM, type Quality } from "../../src/view/quality";
import { castAtSlabs, slabsAmong } from "../../src/view/slabs";
import { heard } from "../../src/view/speakers";
import { Motion } from "../../src/world/motion";
import { ORIGIN, type Part, type Solid } from "../../src/world/scenery";
import { Space } from "../../src/world/space";

const FACING_SOUTH = { ...ORIGIN, yaw: 0 };

test.describe("the camera", () => {
  function settledAmong(...solids: Partial<Solid>[]): Vector3 {
    const space = new Space(100, 100);
    for (const solid of solids) {
      space.add({ x: 0, z: 0, halfX: 20, halfZ: 20, yaw: 0, round: false, bottom: 0, top: 9, ...solid });
    }
    const orbit = new Orbit();
    orbit.cutTo(FACING_SOUTH, false, FRAMINGS.level);
    for (let frame = 0; frame < 100; frame++) orbit.follow(FACING_SOUTH, space, 0.05);
    return orbit.camera.position;
  }

  test("stops short of a wall", () => {
    const { z } = settledAmong({ z: -3.5, halfZ: 0.5 });
    expect(z).toBeGreaterThan(-2.9);
    expect(z).toBeLessThan(-2.5);
  });

  test("passes under a low ceiling rather than coming close", () => {
    const { y, z } = settledAmong({ bottom: 2.2 });
    expect(y).toBeLessThan(2.1);
    expect(z).toBeLessThan(-5);
  });

  test("is stopped by a broad part that is not solid, and not by a narrow or sheer one", () => {
    const free = (...parts: Part[]) => castAtSlabs(slabsAmong(parts), new Vector3(), new Vector3(0, 10, 0));
    expect(free(part("box", [0, 4.1, 0], [3, 0.2, 3], 0))).toBeCloseTo(0.4);
    expect(
      free(part("box", [0, 4, 0], [3, 0.2, 1], 0), part("box", [0, 4, 0], [3, 3, 3], 0, { transparency: 0.5 })),
    ).toBe(1);
  });

  test("ignores a post", () => {
    expect(settledAmong({ z: -2, halfX: 0.2, round: true }).distanceTo(settledAmong())).toBe(0);
  });
});

test.describe("quality", () => {
  /** The qualities that ten minutes go through, on a device that draws each at the given rate. */
  function history(start: Quality, rateAt: (quality: Quality, frame: number) => number): string[] {
    const governor = new Governor(start);
    const names = [start.name];
    for (let time = 0, frame = 0; time < 600; frame++) {
      const seconds = 1 / rateAt(governor.quality, frame);
      time += seconds;
      governor.record(seconds);
      if (governor.quality.name !== names.at(-1)) names.push(governor.quality.name);
    }
    return names;
  }

  test("falls until the device keeps up, and rises when it can", () => {
    expect(history(HIGH, (quality) => (quality === LOW ? 40 : 12))).toEqual(["high", "medium", "low"]);
    expect(history(LOW, () => 60)).toEqual(["low", "medium", "high"]);
  });

  test("settles where one step is too slow and the next is fast", () => {
    expect(history(HIGH, (quality) => (quality === MEDIUM ? 60 : 20))).toEqual(["high", "medium", "high", "medium"]);
  });

  test("is not moved by stalls, or by a device that is held to 30 frames a second", () => {
    expect(history(HIGH, (_, frame) => (frame % 100 === 0 ? 0.2 : 30))).toEqual(["high"]);
  });
});

test("a thing walks its route, over what lies on the way, and stops at the end", () => {
  const route = [new Vector3(4, 0, 0), new Vector3(4, 0, -2)];
  const motion = new Motion({ at: ORIGIN, yaw: 0, walk: { route, speed: 2, start: 1000 } });
  const at = (now: number) => {
    motion.advance(now, 1, ({ x }) => (x === 2 ? 0.2 : 0));
    const { x, y, z, yaw } = motion.pose;
    return [x, y, z, Math.round((180 * yaw) / Math.PI), motion.walking];
  };
  expect(at(2000)).toEqual([2, 0.2, 0, 90, true]);
  expect(at(3500)).toEqual([4, 0, -1, 180, true]);
  expect(at(9000)).toEqual([4, 0, -2, 180, false]);
});

test("each gesture has a posture of its own, and ends at ease", () => {
  const postureOf = (gesture: string, now: number) => {
    const gait = new Gait(ORIGIN);
    gait.perform({ gesture, start: 0 }, now);
    return JSON.stringify(gait.posture);
  };
  const gestures = ["wave", "bow", "cheer", "dance", "nod", "shrug", "unheard of"];
  expect(new Set(gestures.map((gesture) => postureOf(gesture, 700))).size).toBe(gestures.length);
  for (const gesture of gestures) expect(postureOf(gesture, lengthOf(gesture))).toBe(JSON.stringify(AT_EASE));
});

test("a sound comes from its own side, and fades to nothing at its range", () => {
  const from = (x: number) =>
    heard({ sound: { address: "", volume: 0.8, range: 20 }, at: { ...ORIGIN, x } }, FACING_SOUTH);
  expect(from(0).gain).toBe(0.8);
  expect(from(10)).toEqual({ gain: 0.2, pan: -0.8 });
  expect(from(-10).pan).toBe(0.8);
  expect(from(20).gain).toBe(0);
});

test("lines break between words, in scripts with spaces or without, and never before a full stop", () => {
  const lines = (text: string, most: number) => wrap(wordsOf(text), (line) => line.trimEnd().length <= most);
  expect(lines('Mind the "last" step (truly).', 9)).toEqual(["Mind the ", '"last" ', "step ", "(truly)."]);
  expect(lines("请勿触摸。谢谢", 4)).toEqual(["请勿", "触摸。", "谢谢"]);
});
