import { expect, type Page } from "@playwright/test";
import { audit } from "../rig/axe";
import { test } from "../rig/rig";

/** Types lines into whatever has the focus. */
async function type(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
}

test("without WebGL, fishing is finished with the keyboard alone", async ({ rig }) => {
  await rig.serve("fishing");
  const { page, log } = await rig.visitor({}, "about:blank");
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto(rig.url);
  const field = page.getByLabel("Command");
  const bob = rig.terminal("Bob");
  bob.type("go path", "open coffer", "go arch", "say ready");

  await expect(page.getByText("you will play in text")).toBeVisible();
  await audit(page, "the join form");
  await type(page, "Ann");
  await expect(log.getByRole("heading", { name: "Meadow" })).toBeVisible();

  await test.step("Tab completes, and leaves the field when it cannot", async () => {
    await page.keyboard.type("talk st");
    await page.keyboard.press("Tab");
    await expect(field).toHaveValue("talk stranger ");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "Send" })).toBeFocused();
    await page.keyboard.press("Shift+Tab");
  });

  await test.step("lines typed ahead wait their turn", async () => {
    await type(page, "1", "1", "1", "1", "bye", "buy apple from stranger", "go path", "open coffer");
    await type(page, "combine stick:tip wire:edge", "combine stick with wire:edge hook:eye");
    await expect(log).toContainText("You get fishing rod.");
    await type(page, "go arch", "use rod on pond");
    await expect(log).toContainText("You get fish.");
  });

  await test.step("wait holds back the lines after it", async () => {
    await bob.sees("ready");
    await type(page, "wait wants to trade", "accept", "offer rod");
    bob.type("trade Ann");
    await bob.sees("fishing rod");
    bob.type("offer hook 2", "confirm");
    await type(page, "wait Bob has confirmed", "confirm");
    await expect(log).toContainText("Trade complete");
  });

  await test.step("a password is neither shown nor recalled", async () => {
    await type(page, "bag", "password correct horse");
    await expect(log).toContainText("password (hidden)");
    await expect(log).not.toContainText("horse");
    await page.keyboard.press("ArrowUp");
    await expect(field).toHaveValue("bag");
    await page.keyboard.press("Escape");
  });

  await audit(page, "text mode");
  await type(page, "quit");
  await expect(page.getByRole("button", { name: "Continue as Ann" })).toBeVisible();
  expect((await Promise.all(scripts)).filter((script) => script.startsWith("/*! three "))).toEqual([]);
});

test("text is chosen on the form, remembered, and swapped for the picture and back", async ({ rig }) => {
  await rig.serve("web/test/worlds/workshop.ts");
  const ann = await rig.visitor();
  const { page, log } = ann;
  await page.getByLabel("Play in text").check();
  await ann.join("Ann");
  await expect(page.getByLabel("Command")).toBeFocused();
  await page.reload();
  await page.getByLabel("Command").fill("search locker");
  await page.keyboard.press("Enter");
  await expect(log).toContainText("You get bread.");

  await ann.press("Play in 3D");
  await ann.carries("bread ×1", "nail ×2", "plank ×1");
  await ann.open("Settings");
  await ann.press("Play in text");
  await expect(log.getByRole("heading", { name: "workshop" })).toBeVisible();
  await expect(page.getByLabel("Command")).toBeFocused();
  await expect(page.locator("canvas")).toHaveCount(0);
});
