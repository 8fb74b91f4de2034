import { expect } from "@playwright/test";
import { nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

const WORKSHOP = "web/test/worlds/workshop.ts";

test("bags, piles and plain recipes work by touch on a phone", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.player("Ann", { viewport: { width: 375, height: 667 }, hasTouch: true });
  const { x, y } = await ann.find("locker");
  await ann.page.touchscreen.tap(x, y + 22);
  await ann.press("Search");
  await ann.carries("bread ×1", "nail ×2", "plank ×1");

  await ann.press("bread ×1");
  await ann.press("Sniff");
  await expect(ann.log).toContainText("It is fresh.");
  await ann.press(/^Put in/);
  await expect(ann.panel("Bag").getByRole("button", { name: "Put in pouch" })).toBeHidden();
  await ann.press("bread ×1");
  await expect(ann.panel("Bag").getByRole("button", { name: "Put in pouch" })).toBeVisible();

  await ann.press("metal");
  await ann.carries("nail ×2");
  await ann.press("all");
  await ann.press("nail ×2");
  await ann.press("Drop one");
  await ann.carries("bread ×1", "nail ×1", "plank ×1");
  await ann.act("nail", "Take");
  await ann.carries("bread ×1", "nail ×2", "plank ×1");

  await ann.workbench("nail ×2", "plank ×1");
  await ann.press("Bring together");
  await ann.press("Done");
  await ann.carries("bread ×1", "nail ×1", "shelf ×1");
});

test("prompts wait while the player walks, and things move", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.player("Ann");
  const { page } = ann;
  await ann.act("Locker", "Unlock");
  await expect(ann.panel("A question")).toContainText("What is the code?");

  const before = await ann.find("locker");
  await ann.step("KeyS");
  expect((await ann.find("locker")).y).toBeLessThan(before.y);
  await page.keyboard.down("KeyS");
  await page.getByLabel("Your answer").fill("42");
  // The key is still down, but typing has let go of it, so the picture comes to rest.
  await ann.find("locker");
  await page.keyboard.up("KeyS");
  await page.keyboard.press("Enter");

  await expect(ann.panel("A question")).toContainText("42. Which wire?");
  await page.keyboard.press("2");
  await expect(ann.panel("A question")).toContainText("The blue one.");
  await page.getByLabel("Your answer").fill("farewell");
  await ann.press("Answer");
  await expect(ann.log).toContainText("You say farewell.");

  const { x } = await ann.find("locker");
  await page.mouse.click(600, 440);
  await expect.poll(async () => (await ann.find("locker")).x).toBeLessThan(x - 20);

  await ann.act("Cart", "Push");
  await expect(ann.log).toContainText("It rolls away.");
  await ann.click("cart");
  await expect(ann.panel("Cart")).toBeVisible();
});

test("the Enter that ends an IME composition does not send", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.player("Ann");
  const { page } = ann;
  const field = page.getByLabel("Message");
  await page.keyboard.press("Enter");
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "つり", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Enter");
  await expect(field).toHaveValue("つり");
  await ime.send("Input.insertText", { text: "釣り" });
  await page.keyboard.press("Enter");
  await expect(ann.log).toHaveText("Ann 釣り");
});

test("ten thousand things take a few draw calls", async ({ rig }) => {
  await rig.serve(WORKSHOP, "--set", "CLUTTER=9990");
  const { page } = await rig.player("Ann");
  const frames = await nextFrames(page, 3);
  expect(Math.min(...frames.map((frame) => frame.drawCalls))).toBeLessThan(30);
});
