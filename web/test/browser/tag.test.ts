import { expect } from "@playwright/test";
import { attitudeOf, rotated } from "../../src/world/attitude";
import type { Pose } from "../../src/world/scenery";
import { audit } from "../rig/axe";
import { test } from "../rig/rig";

const SMALL = { deviceScaleFactor: 0.2 };

/** 1 for a flyer who is upright, and -1 for one who is upside down. */
const uprightness = (pose: Pose | undefined) => (pose ? rotated({ x: 0, y: 1, z: 0 }, attitudeOf(pose)).y : 1);

test("tag is flown about the flyer's own axes, and a touch passes on being it", async ({ rig }) => {
  await rig.serve("tag");
  const ann = await rig.player("Ann", SMALL);
  const { page, tap } = ann;
  const game = ann.panel("Game");
  /** Where she has told the host that she is, once she has stopped. */
  const atRest = async () => {
    for (let told = -1; told !== tap.reports.length; await page.waitForTimeout(200)) {
      told = tap.reports.length;
      await ann.frames(3);
    }
    return tap.reports.at(-1) ?? { x: 0, y: Number.NaN, z: 0, yaw: 0 };
  };
  const height = () => tap.reports.at(-1)?.y ?? 0;

  await expect(game.getByRole("timer")).toHaveText(/^1:\d\d$/);
  await expect(game.getByRole("rowheader")).toHaveCount(4);
  await expect(ann.tag("golden hoop")).toBeVisible();
  await audit(page, "tag");

  await test.step("Shift and Up rises", async () => {
    await ann.hold("Shift+ArrowUp", () => expect.poll(height, { intervals: [50] }).toBeGreaterThan(17));
  });

  await test.step("Alt and Left rolls, and is kept from the browser", async () => {
    const kept = await page.evaluateHandle(() => {
      const prevented: boolean[] = [];
      addEventListener("keydown", (event) => event.code === "ArrowLeft" && prevented.push(event.defaultPrevented));
      return prevented;
    });
    // How far a press rolls depends on the frames that it spans, so she looks and tries again.
    for (let pose = await atRest(); uprightness(pose) > -0.3; pose = await atRest()) {
      await ann.hold("Alt+ArrowLeft", () => page.waitForTimeout(450));
    }
    expect(new Set(await kept.jsonValue())).toEqual(new Set([true]));
  });

  await test.step("upside down, the same rise goes down", async () => {
    const before = height();
    await ann.hold("Shift+ArrowUp", () => expect.poll(height, { intervals: [50] }).toBeLessThan(before - 1));
  });

  await test.step("the camera changes by its key and by its button", async () => {
    await page.keyboard.press("KeyV");
    await ann.press("Camera: First person");
    await expect(page.getByRole("button", { name: /^Camera: (?!First person)/ })).toBeVisible();
  });

  const bo = await rig.player("Bo", SMALL);
  await test.step("another player sees her upside down, and the host has corrected nothing", async () => {
    await expect.poll(() => uprightness(bo.tap.poseOf("Ann"))).toBeLessThan(-0.3);
    await expect(bo.page.locator(".tag.player")).toContainText("Ann");
    expect(tap.heard("place").filter(({ roll }) => roll !== 0)).toEqual([]);
  });

  await test.step("she begins as it, and passes that on", async () => {
    await expect(async () => {
      await ann.say("/go Bo");
      await expect(ann.log).toContainText("Ann tags", { timeout: 10_000 });
    }).toPass({ timeout: 120_000 });
  });
});
