import { expect, type Page } from "@playwright/test";
import { avatarsDrawn, nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

/** The least of a few frames, since one that redraws the shadows makes more. */
async function drawCalls(page: Page): Promise<number> {
  return Math.min(...(await nextFrames(page, 5)).map((frame) => frame.drawCalls));
}

test("draw calls and name tags do not grow with the crowd", async ({ rig }) => {
  await rig.serve("crowd", "--set", "CROWD_SIDE=30", "--set", "CROWD_HORIZON=60");
  const { page } = await rig.player("Ann");
  expect(await avatarsDrawn(page)).toBe(1);
  const alone = await drawCalls(page);

  const bots = rig.run("bots", rig.url, "--count", "150", "--for", "2m");
  await expect.poll(() => avatarsDrawn(page)).toBe(151);
  expect(await drawCalls(page)).toBe(alone);
  expect(await page.locator(".tag.player").count()).toBeLessThanOrEqual(24);

  await bots.kill();
  await expect.poll(() => avatarsDrawn(page)).toBe(1);
});
