import { expect } from "@playwright/test";
import { Fingers, middleOf, PHONE } from "../rig/fingers";
import { test } from "../rig/rig";

const WORKSHOP = "web/test/worlds/workshop.ts";

test("keys go by position, carry AZERTY's labels, and can be changed", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.visitor({ deviceScaleFactor: 0.15 }, "about:blank");
  const { page } = ann;
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyQ: "a", KeyZ: "w" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => azerty } });
  });
  await page.goto(rig.url);
  await ann.join("Ann");
  await expect(page.getByText("Walk with Z Q S D")).toBeAttached();

  await test.step("the key marked Z walks, until the window loses the focus", async () => {
    const before = await ann.find("locker");
    await page.locator("body").dispatchEvent("keydown", { code: "KeyW", key: "z" });
    await ann.frames(3);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    expect((await ann.find("locker")).y).toBeGreaterThan(before.y);
  });

  await test.step("a key that is taken is exchanged, and one that is reserved is refused", async () => {
    await page.keyboard.press("KeyO");
    await ann.press("Act E");
    await page.keyboard.press("Enter");
    await expect(ann.panel("Settings")).toContainText("That key has a job that cannot change.");
    await page.keyboard.press("KeyB");
    await expect(ann.panel("Settings")).toContainText("Act is now B. That key was taken, so Bag is now E.");
  });

  await test.step("the new keys outlast the page, and act on what is in reach", async () => {
    await page.reload();
    await ann.act("Cart", "Walk there");
    await expect(page.getByRole("button", { name: "Push cart" })).toBeVisible();
    await page.keyboard.press("KeyB");
    await expect(ann.log).toContainText("It rolls away.");
    await page.keyboard.press("KeyE");
    await expect(ann.panel("Bag")).toBeFocused();

    await ann.open("Settings");
    await ann.press("Reset the keys");
    await expect(page.getByRole("button", { name: "Act E" })).toBeVisible();
  });
});

test("a phone walks, jumps, looks, zooms and works the bench by touch", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.player("Ann", PHONE);
  const { page } = ann;
  const fingers = await Fingers.on(page);
  const apart = async () => (await ann.find("locker")).x - (await ann.find("cart")).x;

  await test.step("a pinch draws the camera back, and a drag turns it", async () => {
    const before = await apart();
    await fingers.press({ x: 100, y: 200 }, { x: 280, y: 200 });
    await fingers.slide({ x: 130, y: 200 }, { x: 250, y: 200 });
    await fingers.lift();
    expect(await apart()).toBeLessThan(before);

    const { x } = await ann.find("locker");
    await fingers.drag({ x: 150, y: 200 }, { x: 200, y: 200 });
    expect((await ann.find("locker")).x).toBeLessThan(x);
  });

  await test.step("one thumb walks while the other jumps", async () => {
    const stick = await middleOf(page.locator(".stick"));
    const pushed = { x: stick.x + 15, y: stick.y + 30 };
    await fingers.press(stick);
    await fingers.slide(pushed);
    await fingers.press(pushed, await middleOf(page.getByRole("button", { name: "Jump" })));
    await expect.poll(() => ann.tap.reports.some(({ y }) => y > 0)).toBe(true);
    await expect.poll(() => new Set(ann.tap.reports.map(({ z }) => z)).size).toBeGreaterThan(1);
    await fingers.lift();
  });

  await test.step("pieces are turned, and dragged together by their hotspots", async () => {
    await ann.act("Toolbox", "Open");
    await ann.workbench("handle ×1", "head ×1");
    const tip = page.getByRole("button", { name: "handle: tip" });
    const eye = page.getByRole("button", { name: "head: eye" });
    const before = await ann.settled(tip);
    await page.getByRole("button", { name: "drag to turn" }).tap();
    await fingers.drag(before, { x: before.x + 60, y: before.y + 60 });
    expect(await ann.settled(tip)).not.toEqual(before);

    await page.getByRole("button", { name: "drag to move" }).tap();
    await fingers.drag(await ann.settled(tip), await ann.settled(eye));
    await expect(ann.panel("Workbench")).toContainText("You made: hammer");
  });
});

test("the wheel takes the camera back", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const ann = await rig.player("Ann", { deviceScaleFactor: 0.15 });
  const gap = async () => Math.abs((await ann.find("locker")).x - (await ann.find("cart")).x);
  const near = await gap();
  await ann.page.mouse.move(500, 400);
  await ann.page.mouse.wheel(0, 600);
  await expect.poll(gap).toBeLessThan(0.9 * near);
});
