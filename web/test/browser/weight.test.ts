import { expect } from "@playwright/test";
import { nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

const BUDGET = 400_000;

test("the first playable frame of fishing takes at most 400 kB", async ({ rig }) => {
  await rig.serve("fishing");
  const ann = await rig.visitor({}, "about:blank");
  const { page } = ann;
  const sizes: Promise<number>[] = [];
  let socket = 0;
  page.on("request", (request) => {
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  page.on("websocket", (link) => link.on("framereceived", ({ payload }) => (socket += payload.length)));
  await page.goto(rig.url);
  await ann.join("Ann");
  await expect(ann.tag("stranger")).toBeVisible();
  await nextFrames(page, 1);

  const files = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`files ${Math.round(files / 1000)} kB as sent, socket ${Math.round(socket / 1000)} kB`);
  expect(files + socket).toBeLessThanOrEqual(BUDGET);
});
