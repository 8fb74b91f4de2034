import { expect } from "@playwright/test";
import { audit } from "../rig/axe";
import { test } from "../rig/rig";

const WORKSHOP = "web/test/worlds/workshop.ts";

declare global {
  var spoken: string[];
}

test("every panel does its job, with no serious finding from axe", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const bob = rig.terminal("Bob");
  const ann = await rig.visitor({ reducedMotion: "reduce", deviceScaleFactor: 0.15 }, "about:blank");
  const { page } = ann;
  // A headless browser has no voices.
  await page.addInitScript(() => {
    globalThis.spoken = [];
    const voices = [
      { name: "cloud", localService: false, default: true },
      { name: "local", localService: true },
    ];
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }: SpeechSynthesisUtterance) => spoken.push(`${voice?.name}: ${text}`),
    });
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { value: null, writable: true });
  });
  await page.goto(rig.url);
  await ann.press("I have a password");
  await audit(page, "the join form");
  await ann.press("I am new here");
  await ann.join("Ann");

  await test.step("dialogue is spoken by a local voice, on request", async () => {
    await ann.act("Clerk", "Talk");
    await ann.press("Read aloud");
    expect(await page.evaluate(() => spoken)).toEqual(["local: Mind the splinters."]);
    await page.keyboard.press("KeyG");
    await audit(page, "a dialogue and the emotes");
    await page.keyboard.press("1");
    await bob.sees("Ann waves");
    await page.keyboard.press("Escape");
  });

  await test.step("statistics cover the picture and the link", async () => {
    await page.keyboard.press("KeyI");
    await expect(ann.panel("Statistics")).toContainText(/\d fps.*\d B\/s.*Round trip\d+ ms/);
    await ann.act("Clerk", "Shop");
    await ann.open("Settings");
    await expect(ann.panel("Clerk’s shop")).toBeVisible();
    await audit(page, "a shop, the settings and the statistics");
    await page.keyboard.press("KeyI");
  });

  await test.step("a colour and an avatar are chosen, and a bad file is explained", async () => {
    const upload = (name: string, buffer: Buffer) =>
      page.getByLabel("Upload your own").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await ann.open("You");
    await ann.press("violet");
    await expect(page.getByRole("button", { name: "violet", pressed: true })).toBeVisible();
    await upload("me.wrl", Buffer.from("#VRML V2.0 utf8\nShape { geometry Box {} }\n"));
    await expect(page.getByRole("button", { name: "Your own", pressed: true })).toBeVisible();
    await upload("old.wrl", Buffer.from("#VRML V1.0 ascii\nCube {}\n"));
    await expect(page.getByRole("alert")).toContainText("VRML 1.0");
    await ann.act("Locker", "Unlock");
    await ann.open("You");
    await audit(page, "a question and the wardrobe");
    await ann.press("Dismiss");
  });

  await test.step("a trade starts from the list of people", async () => {
    await ann.act("Toolbox", "Open");
    bob.type("invite Ann", "go Ann", "say here");
    await expect(ann.log).toContainText("Bob here");
    await page.keyboard.press("KeyH");
    await expect(ann.panel("People")).toContainText("Bob");
    await audit(page, "an invitation and the people");
    await ann.press("Decline");
    await ann.press("Trade with Bob");
    await bob.sees("Ann wants to trade");
    bob.type("accept");
    await ann.press("Offer head ×1");
    await ann.open("Bag");
    await ann.press("head ×1, 1 locked");
    await audit(page, "a trade and the bag");
    await ann.press("Cancel");
  });

  await ann.open("Look");
  await audit(page, "the list of what is around");
  await ann.panel("Around you").getByRole("button", { name: "Locker" }).click();
  await audit(page, "a menu");
  await page.keyboard.press("Escape");
  await ann.workbench("handle ×1", "head ×1");
  await ann.press("handle: tip");
  await audit(page, "the workbench");
});
