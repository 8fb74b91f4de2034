import { expect } from "@playwright/test";
import { audit } from "../rig/axe";
import { PHONE } from "../rig/fingers";
import type { Player } from "../rig/player";
import { test } from "../rig/rig";

/** Waits until the host has sent a player to a column and row of the board. */
async function reaches({ tap }: Player, ...cell: [number, number]): Promise<void> {
  const latest = () => {
    const place = tap.heard("place").at(-1);
    const at = place?.route.at(-1) ?? place?.at;
    return at && [Math.floor(at.x), Math.floor(at.z)];
  };
  await expect.poll(latest, { intervals: [50] }).toEqual(cell);
}

test("the dungeon is uncovered with keys and clicks, and shared with a terminal", async ({ rig }) => {
  await rig.serve("dungeon");
  const ann = await rig.player("Ann");
  const { page } = ann;
  const gold = (name: string) => ann.panel("Game").getByRole("row", { name }).getByRole("cell");

  await expect(page.getByRole("progressbar", { name: "Power" })).toHaveAttribute("value", "12");
  await expect(ann.tag("potion")).toBeVisible();
  await expect(ann.tag("shield")).toBeHidden();
  await expect(page.getByText("Light the whole board")).toBeHidden();
  await audit(page, "the dungeon");

  await test.step("a step, and the script's own key after it has been changed", async () => {
    // The gold is in plain sight, but across a corner, and so two steps away.
    await expect(page.locator(".reach")).toBeHidden();
    await page.keyboard.press("ArrowRight");
    await reaches(ann, 3, 2);
    await expect(page.locator(".reach")).toContainText("Gold");
    await ann.open("Settings");
    await ann.press("Take what is in reach Space");
    await page.keyboard.press("KeyT");
    await page.keyboard.press("Escape");
    await expect(page.locator(".hints")).toContainText("Take what is in reachT");
    await page.keyboard.press("KeyT");
    await expect(gold("Ann")).toHaveText("1");
  });

  await test.step("a player in a terminal steals the gold", async () => {
    const bo = rig.terminal("Bo");
    await expect(ann.tag("Bo")).toBeVisible();
    bo.type("east");
    await bo.sees("You steal Ann's gold");
    await expect(ann.log).toContainText("Bo steals your gold!");
    await expect(gold("Bo")).toHaveText("1");
  });

  await test.step("a held key walks on, and the fog lifts", async () => {
    await ann.hold("KeyD", () => reaches(ann, 5, 2));
    await expect(ann.tag("shield")).toBeVisible();
  });

  await test.step("a click on the floor walks there", async () => {
    // The camera keeps her in the middle of the picture, where a cell is about 55 pixels wide.
    await ann.find("shield");
    await page.mouse.click(500 - 55, 320);
    await reaches(ann, 4, 2);
    expect(ann.tap.reports).toEqual([]);
  });
});

test("a phone steps by its pad, and the owner has a button that lights the board", async ({ rig }) => {
  await rig.serve("dungeon");
  const ann = await rig.player("Ann", PHONE, rig.ownerUrl);
  await ann.page.getByRole("button", { name: "Step left" }).tap();
  await reaches(ann, 1, 2);
  await ann.page.getByRole("button", { name: "Light the whole board" }).tap();
  await expect(ann.tag("shield")).toBeVisible();

  await ann.open("Settings");
  await ann.press("Play in text");
  await expect(ann.page.getByLabel("Command")).toBeVisible();
  await expect(ann.page.getByRole("progressbar", { name: "Power" })).toBeVisible();
  await ann.page.getByLabel("Command").fill("map");
  await ann.page.keyboard.press("Enter");
  await expect(ann.log.locator(".map", { hasText: "@" })).toHaveCount(1);
  await audit(ann.page, "the HUD in text");
});
