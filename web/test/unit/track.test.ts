import { expect, test } from "@playwright/test";
import { type Cadence, FAR, NEAR, Track } from "../../src/world/track";

const FRAME = 10;

interface Arrival {
  time: number;
  x: number;
  cadence?: Cadence;
  teleport?: boolean;
}

/** Where a player who starts at x = 0 is drawn on each frame. */
function draw(arrivals: Arrival[], until: number): number[] {
  const track = new Track({ x: 0, y: 0, z: 0, yaw: 0 });
  return Array.from({ length: until / FRAME }, (_, frame) => {
    const now = frame * FRAME;
    for (const { x, cadence = NEAR, teleport = false } of arrivals.filter(({ time }) => time === now)) {
      track.add({ x, y: 0, z: 0, yaw: 0 }, now, cadence, teleport);
    }
    track.advance(now);
    return track.pose.x;
  });
}

/** Metres a second on each frame of a span of time. */
function speeds(drawn: number[], from: number, to: number): number[] {
  return drawn.map((x, frame) => ((x - (drawn[frame - 1] ?? x)) * 1000) / FRAME).slice(from / FRAME, to / FRAME);
}

/** A walk at 4 m/s whose poses arrive every `beat`, each as late as `delay` says. */
function walk(beat: number, cadence: Cadence, delay: (index: number) => number = () => 0): Arrival[] {
  return Array.from({ length: 8000 / beat }, (_, index) => {
    const time = (index + 1) * beat;
    return { time: time + delay(index), x: time * 0.004, cadence };
  });
}

for (const [name, arrivals] of Object.entries({
  "reports that straddle the host's ticks": walk(100, NEAR, (index) => (index % 3 === 0 ? 50 : 0)),
  "a walk that the host leads, on every tick": walk(50, NEAR),
  "a far player, once a second": walk(1000, FAR),
})) {
  test(`an even pace is drawn from ${name}`, () => {
    const pace = speeds(draw(arrivals, 8000), 3000, 8000);
    expect(Math.min(...pace)).toBeGreaterThan(3.4);
    expect(Math.max(...pace)).toBeLessThan(4.6);
  });
}

test("a step after a rest is taken at walking pace, and not before it was heard of", () => {
  const drawn = draw([{ time: 5000, x: 0.4 }], 6000);
  expect(drawn[5000 / FRAME]).toBe(0);
  expect(Math.max(...speeds(drawn, 0, 6000))).toBeCloseTo(4);
  expect(drawn.at(-1)).toBe(0.4);
});

test("a teleport is a cut", () => {
  expect(new Set(draw([{ time: 100, x: 2, teleport: true }], 1000))).toEqual(new Set([0, 2]));
});

test("a far player who comes near catches up without a leap", () => {
  const arrivals = [...walk(1000, FAR).slice(0, 3), ...walk(100, NEAR).slice(30)];
  const drawn = draw(arrivals, 8000);
  expect(Math.max(...speeds(drawn, 0, 8000))).toBeLessThan(8.5);
  expect(drawn.at(-1)).toBeGreaterThan(31);
});
