import { expect } from "@playwright/test";
import { test } from "../rig/rig";

const WORKSHOP = "web/test/worlds/workshop.ts";
const KIT = ["bread ×1", "nail ×2", "plank ×1"];

test("a password carries a character to another browser", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const home = await rig.player("Ann");
  await home.act("Locker", "Search");
  await home.carries(...KIT);
  await home.open("You");
  await home.page.getByLabel("New password").fill("correct horse");
  await home.press("Set");
  await expect(home.panel("Ann")).toContainText("You have a password.");

  const away = await rig.visitor();
  await away.join("Ann", "wrong horse");
  await expect(away.page.getByRole("alert")).toContainText(/password/i);
  await away.page.getByLabel("Password").fill("correct horse");
  await away.press("Sign in");
  await away.carries(...KIT);
  await away.page.reload();
  await away.carries(...KIT);

  await home.press("Play here");
  await home.carries(...KIT);
  await expect(away.page.getByRole("alert")).toContainText("playing elsewhere");
});

test("a second tab takes the character over, or plays someone else", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const first = await rig.player("Ann");
  const second = await rig.tab(first.page.context());
  await first.press("Join as someone else");
  await first.join("Bob");
  await expect(second.tag("Bob")).toBeVisible();

  await second.page.reload();
  await second.open("You");
  await expect(second.panel("Ann")).toBeVisible();
  await expect(first.tag("Ann")).toBeVisible();
});

test("the owner's secret leaves the address bar and is remembered", async ({ rig }) => {
  await rig.serve(WORKSHOP);
  const owner = await rig.visitor({}, rig.ownerUrl);
  await owner.join("Ann");
  await owner.isIn("workshop");
  expect(owner.page.url()).not.toContain("#");
  await owner.page.reload();
  await owner.open("You");
  await expect(owner.panel("Ann")).toContainText("You own this world.");
});
