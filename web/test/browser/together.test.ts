import { expect } from "@playwright/test";
import { test } from "../rig/rig";

const TACKLE = ["stick ×1", "wire ×1", "hook ×2"];
const MARKUP = '<img src="x" onerror="alert(1)"><b>hello</b>';

test("two pages and a terminal share a world, which outlives its host", async ({ rig }) => {
  await rig.serve("fishing");
  const ann = await rig.player("Ann");
  const bob = await rig.player("<i>Bob");
  const cy = rig.terminal("Cy");
  await cy.sees("Meadow");

  await test.step("they see each other move", async () => {
    const start = await ann.find("<i>Bob");
    await expect(async () => {
      await bob.step("KeyD");
      expect((await ann.find("<i>Bob")).x).toBeGreaterThan(start.x + 10);
    }).toPass();

    const { y } = await ann.find("Cy");
    cy.type("go stranger", "say over here", "look");
    await expect.poll(async () => (await ann.tag("Cy").boundingBox())?.y).toBeLessThan(y - 40);
    await cy.sees("over here");
    expect(await cy.sees("Ann (")).toContain("south");
  });

  await test.step("they chat, and markup stays text", async () => {
    await bob.say(MARKUP);
    await expect(ann.log).toContainText(`<i>Bob ${MARKUP}`);
    await expect(ann.page.locator("body :is(img[src=x], b, i)")).toHaveCount(0);
    await cy.sees(MARKUP);

    await ann.act("Cy", "Whisper");
    await ann.say("just between us");
    await cy.sees("just between us");
    cy.type("say good morning");
    await expect(bob.log).toContainText("Cy good morning");
    await expect(bob.log).not.toContainText("just between us");

    await ann.act("<i>Bob", "Invite to group");
    await bob.press("Join the group");
    await expect(bob.page.getByLabel("Channel")).toHaveValue("group");
    await bob.say("follow me");
    await expect(ann.log).toContainText("to group follow me");

    await ann.say("/look");
    await expect(ann.log).toContainText("== Meadow ==");
  });

  await test.step("they cross the portals and open the coffer", async () => {
    cy.type("go path", "open coffer", "go arch");
    await bob.act("Path", "Enter");
    await ann.click("Ruin");
    await ann.press("Enter");
    for (const player of [ann, bob]) {
      await player.isIn("Ruin");
      await player.act("Coffer", "Open");
    }
    for (const player of [ann, bob]) await player.carries(...TACKLE);
    await ann.act("Arch", "Enter");
    await ann.isIn("Waterside");
    await cy.sees("Waterside");
    await expect(ann.tag("Cy")).toBeVisible();
  });

  await test.step("after kill -9, each is back with no action", async () => {
    await rig.crash();
    for (const { page } of [ann, bob]) await expect(page.getByRole("alert")).toContainText("Reconnecting");
    await ann.page.getByLabel("Channel").selectOption("scene");
    await ann.say("said while the host was down");
    await rig.serve("fishing");
    for (const { page } of [ann, bob]) await expect(page.getByRole("alert")).toBeHidden();

    // Typed commands are answered by the new host, where the panels might only be remembering.
    for (const [player, scene] of [
      [ann, "Waterside"],
      [bob, "Ruin"],
    ] as const) {
      await player.say("/bag");
      await expect(player.log).toContainText("hook x2");
      await player.isIn(scene);
      await player.carries(...TACKLE);
    }
    cy.type("look", "bag");
    await cy.sees("== Waterside ==");
    await cy.sees("hook x2");
    await expect(ann.tag("Cy")).toBeVisible();
    await expect(ann.log.getByText("said while the host was down")).toHaveCount(1);
  });
});
