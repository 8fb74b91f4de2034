import { expect } from "@playwright/test";
import { writeWorld } from "../rig/files";
import { test } from "../rig/rig";

const SCRIPT = `
  import { world } from "diorama";
  world.about({ name: "Lesson 4" });
  world.scene("lab", { size: [8, 8] }).thing("flask", { at: [0, 0, -1], actions: { heat: ({ self }) => self.state.a.b } });`;

test("an owner sets a password, sees errors and keeps order, and a player blocks another", async ({ rig }, info) => {
  await rig.serve(writeWorld(info.outputPath("world"), { "world.ts": SCRIPT }));
  const bob = rig.terminal("<b>Bob</b>");
  bob.type("heat flask");
  await bob.sees("Something went wrong");

  const stranger = await rig.visitor({}, `${rig.url}?admin`);
  await expect(stranger.page.getByRole("status")).toContainText("This is for the world's owner.");
  await expect(stranger.page.getByRole("region")).toHaveCount(0);

  const owner = await rig.visitor({}, rig.ownerUrl.replace("#", "?admin#"));
  const give = async (field: string, text: string, outcome: string) => {
    await owner.page.getByLabel(field).fill(text);
    await owner.page.keyboard.press("Enter");
    await expect(owner.page.getByRole("status")).toContainText(outcome);
  };
  await expect(owner.panel("Script errors")).toContainText("world.ts:4:");
  await give("Password for new players", "blue whale", "New players now need");

  const ann = stranger;
  await ann.page.goto(rig.url);
  await ann.join("Ann");
  await ann.page.getByLabel("This world's password").fill("blue whale");
  await ann.page.keyboard.press("Enter");
  await ann.press("People");
  await ann.press("Block <b>Bob</b>");
  await expect(ann.log).toContainText("nothing more from <b>Bob</b>");
  bob.type("shout boo");
  await bob.sees("boo");
  await give("Announcement", "Five minutes left.", "Announced.");
  await expect(ann.log).toContainText("Five minutes left.");
  await expect(ann.log).not.toContainText("boo");

  await owner.press("Mute <b>Bob</b>");
  await bob.sees("has muted you");
  await owner.page.screenshot({ path: info.outputPath("office.png"), scale: "css" });
  await owner.press("Kick Ann");
  await expect(ann.page.getByRole("alert")).toContainText("sent you away");
});
