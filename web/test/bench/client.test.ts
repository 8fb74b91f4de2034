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
