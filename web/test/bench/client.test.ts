import { expect } from "@playwright/test";
import { avatarsDrawn, nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

const BOTS = 500;

function spread(values: number[]): string {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(2);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms`;
}

test("script time and draw calls in a crowd", async ({ rig }) => {
  await rig.serve("crowd", "--set", "CROWD_SIDE=40", "--set", "CROWD_HORIZON=60");
  const { page } = await rig.player("Ann");
  rig.run("bots", rig.url, "--count", String(BOTS), "--for", "30s");
  await expect.poll(() => avatarsDrawn(page)).toBeGreaterThanOrEqual(BOTS);
  await nextFrames(page, 30);

  const frames = await nextFrames(page, 100);
  console.log(`avatars      ${Math.min(...frames.map((frame) => frame.instances))}`);
  console.log(`draw calls   ${Math.max(...frames.map((frame) => frame.drawCalls))}`);
  console.log(`drawing      ${spread(frames.map((frame) => frame.milliseconds))} of script a frame`);
  console.log(`with packets ${spread(frames.map((frame) => frame.milliseconds + frame.packetMilliseconds))}`);
});

test("bytes to the first frame", async ({ rig }) => {
  await rig.serve("fishing");
  const { page } = await rig.visitor({}, "about:blank");
  const sizes: Promise<number>[] = [];
  let socket = 0;
  page.on("requestfinished", (request) => sizes.push(request.sizes().then((size) => size.responseBodySize)));
  page.on("websocket", (link) => link.on("framereceived", ({ payload }) => (socket += payload.length)));
  await page.goto(rig.url);
  await page.getByLabel("Your name").fill("Ann");
  await page.keyboard.press("Enter");
  expect(await avatarsDrawn(page)).toBe(1);

  const files = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`files ${Math.round(files / 1000)} kB as sent, socket ${Math.round(socket / 1000)} kB`);
});
