import { expect } from "@playwright/test";
import { Heading } from "../../src/wire/game_pb";
import { audit } from "../rig/axe";
import { middleOf } from "../rig/fingers";
import { test } from "../rig/rig";
import type { Tap } from "../rig/tap";

/** So slow and wide that no one comes to a wall while a test lasts. */
const ROOMY = ["--set", "CYCLES_SPEED=2", "--set", "CYCLES_SIDE=240"];

/** The latest that the host has said of a rider. */
function rideOf(tap: Tap, name: string) {
  const rides = tap.heard("rides").flatMap(({ put }) => put);
  const id = rides.findLast(({ rider }) => rider?.name === name)?.id;
  return rides.findLast((ride) => ride.id === id);
}

async function rides(tap: Tap, name: string, how: { heading?: Heading; speed?: number }): Promise<void> {
  await expect.poll(() => rideOf(tap, name), { intervals: [50] }).toMatchObject(how);
}

test("at 100 ms of latency, a turn is on the screen before the host has heard of it", async ({ rig }) => {
  await rig.serve("cycles", ...ROOMY);
  const lag = rig.lag(100);
  const ann = await rig.player("Ann", { deviceScaleFactor: 0.2 }, await lag.listen());
  const { page, tap } = ann;

  await expect(ann.panel("Game").getByRole("rowheader")).toHaveText(["Ann", "Volt", "Flux", "Echo"]);
  await ann.press("Camera: Chase");
  await expect(page.getByRole("button", { name: "Camera: Overview" })).toBeVisible();
  await audit(page, "cycles");
  await rides(tap, "Ann", { heading: Heading.NORTH, speed: 2 });

  await lag.withholding(async () => {
    // Riding north, her tag creeps east with the perspective. Only the turn can take it west.
    const before = await middleOf(ann.tag("Ann"));
    await page.keyboard.press("ArrowLeft");
    await expect.poll(async () => (await middleOf(ann.tag("Ann"))).x, { intervals: [50] }).toBeLessThan(before.x - 2);
    expect(rideOf(tap, "Ann")?.heading).toBe(Heading.NORTH);
  });
  await rides(tap, "Ann", { heading: Heading.WEST });

  await test.step("she turns while Shift boosts", async () => {
    await ann.hold("ShiftLeft", async () => {
      await page.keyboard.press("ArrowRight");
      await rides(tap, "Ann", { heading: Heading.NORTH });
    });
    await expect.poll(() => tap.sent("press").map(({ release }) => release)).toEqual([false, true]);
    expect(tap.heard("rides").some(({ put }) => put.some(({ speed }) => speed > 3))).toBe(true);
  });
});

test("two riders share a keyboard on a split screen", async ({ rig }) => {
  await rig.serve("cycles", ...ROOMY, "--set", "CYCLES_CAPACITY=2");
  // A full arena, so that these two have to find each other in the second.
  const [cy, di] = [rig.terminal("Cy"), rig.terminal("Di")];
  for (const terminal of [cy, di]) await terminal.sees("The arena");
  const ann = await rig.player("Ann", { deviceScaleFactor: 0.2 });
  const { page } = ann;
  const half = page.getByRole("complementary", { name: "Second player" });
  await rides(ann.tap, "Ann", { speed: 2 });
  di.type("quit");
  await cy.sees("Di leaves");

  await test.step("four turns at once close a loop, so that the next to come starts a new round", async () => {
    await page.evaluate(() => {
      for (let turn = 0; turn < 4; turn++) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyD" }));
      }
    });
    await expect(ann.log).toContainText("Ann hits their own wall.");
    await expect(ann.panel("Game")).toContainText("Ann out");
  });

  await ann.press("Two players");
  await page.getByLabel("The second player's name").fill("Bo");
  await page.keyboard.press("Enter");
  await expect(half.getByRole("heading")).toHaveText("Bo");
  await expect(half.getByRole("rowheader", { name: "Ann" })).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(2);
  await audit(page, "a split screen");
  const [first, second] = ann.taps as [Tap, Tap];

  await rides(second, "Bo", { heading: Heading.SOUTH, speed: 2 });

  await test.step("each has their own keys, all held at once", async () => {
    await ann.hold("ShiftRight+KeyA+ArrowLeft", async () => {
      await rides(second, "Ann", { heading: Heading.WEST, speed: 2 });
      await rides(first, "Bo", { heading: Heading.EAST });
    });
    expect([first, second].map((tap) => tap.sent("press").length > 0)).toEqual([false, true]);
    await page.keyboard.press("KeyK");
    await expect(page.getByRole("button", { name: "Camera" })).toHaveText([/Overview/, /Chase/]);
  });

  await test.step("he leaves, and she has the screen and the arrows again", async () => {
    await ann.press("Leave");
    await expect(page.locator("canvas")).toHaveCount(1);
    await expect(page.locator(".hints")).toContainText("←→");
    await page.reload();
    await expect(ann.panel("Game").locator("[aria-current]")).toContainText("Ann");
  });
});
