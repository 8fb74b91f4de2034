// Climbs public sample levels, which are not part of the project, with the keys and in text.

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { distance, lerp } from "../../src/world/measure";
import type { Vec } from "../../src/world/scenery";
import { test } from "../rig/rig";

const CORPUS = fileURLToPath(new URL("../../../../shared/corpus/levels", import.meta.url));

const CLIMBS = [
  { level: "level.glb", ground: [-2.25, 0.27, 4.8], top: [-0.3, 3.79, 1.75] },
  { level: "tower-big.glb", ground: [-2.1, 1.1, -2.45], top: [1.55, 11.1, -0.25] },
  { level: "testMap.glb", ground: [51, 1, -103], top: [38, 10, -103] },
] as const;

/** Milliseconds of play in each frame, which is the time between two reports. */
const FRAME = 100;
/** How close, in metres, each try keeps to its route. Cutting corners is quick, but can miss a step of a tight spiral. */
const LEEWAYS = [0.28, 0.14, 0.2, 0.12, 0.17, 0.24];
/** Anticlockwise from forward, in eighths of a turn. */
const KEYS = ["W", "WA", "A", "SA", "S", "SD", "D", "WD"];

interface Report extends Vec {
  readonly epoch: number;
  readonly yaw: number;
}

declare global {
  var reports: Report[];
  var playFrame: () => void;
}

/**
 * Holds the page's frames until `playFrame` and notes what it reports, so that the keys steer as finely
 * on a slow machine as on a fast one.
 */
async function takeTheClock(page: Page): Promise<void> {
  await page.evaluate(async (frame) => {
    const request = requestAnimationFrame;
    const waiting: FrameRequestCallback[] = [];
    globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
    let now = await new Promise(request);
    globalThis.playFrame = () => {
      now += frame;
      for (const callback of waiting.splice(0)) callback(now);
    };

    const send = WebSocket.prototype.send;
    globalThis.reports = [];
    WebSocket.prototype.send = function (packet) {
      if (packet instanceof Uint8Array && packet[0] === 1) {
        const view = new DataView(packet.buffer);
        const metres = (offset: number) => view.getInt32(offset, true) / 100;
        const yaw = (view.getUint8(16) * Math.PI) / 128;
        reports.push({ epoch: view.getUint8(3), x: metres(4), y: metres(8), z: metres(12), yaw });
      }
      send.call(this, packet);
    };
  }, FRAME);
}

/** Holds keys for a frame, no faster than the host's clock runs, and returns the latest report. */
async function press(page: Page, keys: string): Promise<Report | undefined> {
  const due = page.waitForTimeout(FRAME);
  await Promise.all([...keys].map((key) => page.keyboard.down(`Key${key}`)));
  const report = await page.evaluate(() => {
    playFrame();
    return reports.at(-1);
  });
  await Promise.all([due, ...[...keys].map((key) => page.keyboard.up(`Key${key}`))]);
  return report;
}

/** Points along a route, so close that eight directions can keep to it. */
function breadcrumbs(route: Vec[]): Vec[] {
  return route.slice(1).flatMap((to, index) => {
    const from = route[index] ?? to;
    const length = Math.ceil(distance(from, to) / 0.15);
    const shares = Array.from({ length }, (_, n) => (n + 1) / length);
    return shares.map((share) => ({ ...to, x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) }));
  });
}

/** Eight directions keep only roughly to a narrow stair. Like anyone who slips off one, it finds the way again. */
async function walk(page: Page, routeFrom: (at: Vec) => Promise<Vec[]>): Promise<Report> {
  let first: Report | undefined;
  while (!first) first = await press(page, "W");
  let at = first;

  async function reach(point: Vec, forward: number, leeway: number): Promise<boolean> {
    for (let frames = 0; distance(at, point) > leeway; frames++) {
      if (frames === 30) return false;
      const turn = Math.atan2(point.x - at.x, point.z - at.z) - forward;
      at = (await press(page, KEYS.at(Math.round((4 * turn) / Math.PI) % 8) ?? "")) ?? at;
    }
    return true;
  }

  for (const leeway of LEEWAYS) {
    let onCourse = true;
    for (const point of breadcrumbs(await routeFrom(at))) onCourse &&= await reach(point, first.yaw, leeway);
    if (onCourse && (await routeFrom(at)).every(({ y }) => Math.abs(y - at.y) < 1)) return at;
  }
  throw new Error(`stuck at ${JSON.stringify(at)}`);
}

test.skip(!existsSync(CORPUS), "there is no corpus");

for (const { level, ground, top } of CLIMBS) {
  test(`${level} is climbed with no corrections, and in text`, async ({ rig }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    copyFileSync(join(CORPUS, level), join(outputDir, level));
    writeFileSync(
      join(outputDir, "world.ts"),
      `import { world } from "diorama";
      const site = world.scene("site", { level: "${level}", spawn: [${ground}], speed: 2 });
      site.thing("flag", {
        at: [${top}], shape: "cone", size: 0.2, solid: false,
        actions: { wave: ({ player }) => player.tell("Waved from a height of " + player.at[1]) },
      });
      site.zone("top", { at: [${top}], radius: 0.6, enter: ({ player }) => player.tell("You are at the top.") });`,
    );
    async function routeFrom({ x, y, z }: Vec): Promise<Vec[]> {
      // A reported position is rounded, so one that touches a wall may count as inside it.
      const nudges = "[[0, 0], [0.05, 0], [-0.05, 0], [0, 0.05], [0, -0.05]]";
      const way = `${nudges}.map(([x, z]) => scene.path([${x} + x, ${y}, ${z} + z], [${top}])).find(Boolean)`;
      const printed = await rig.run("eval", outputDir, `({ route: ${way} })`).sees('{"route":');
      const route: [number, number, number][] = JSON.parse(printed.slice(0, -1));
      return route.map(([x, y, z]) => ({ x, y, z }));
    }
    await rig.serve(outputDir);

    const { page, log } = await rig.player("Ann", { deviceScaleFactor: 0.25 });
    const tom = rig.terminal("Tom");
    tom.type("go flag", "wave flag");
    await takeTheClock(page);
    const end = await walk(page, routeFrom);

    // A correction starts a new epoch, and any would have come before the host's word.
    await expect(log).toContainText("You are at the top.");
    await expect.poll(() => press(page, "S")).not.toEqual(end);
    expect(await page.evaluate(() => new Set(reports.map(({ epoch }) => epoch)).size)).toBe(1);
    // A walk to a thing ends within reach of it, which may be a few steps short.
    expect(Number(await tom.sees("Waved from a height of"))).toBeGreaterThan(top[1] - 1.6);
  });
}
