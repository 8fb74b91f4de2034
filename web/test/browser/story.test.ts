import { expect } from "@playwright/test";
import { test } from "../rig/rig";

test("the fishing story is played by clicking, with a friend at a terminal", async ({ rig }) => {
  await rig.serve("fishing");
  const ann = await rig.player("Ann");
  const { page } = ann;
  const bob = rig.terminal("Bob");
  bob.type("talk stranger", "1", "1", "1", "1", "bye", "go Ann");
  const trade = ann.panel("Trade with Bob");
  const bench = ann.panel("Workbench");

  await test.step("the stranger spares two coins, and no more", async () => {
    await ann.click("stranger");
    await ann.press("Talk");
    await ann.press(/Hello there/);
    await expect(ann.panel("Stranger")).toContainText("And hello to you.");
    await page.keyboard.press("1");
    for (const coins of [1, 2]) {
      await ann.press(/spare a coin/);
      await ann.carries(`coin ×${coins}`);
    }
    await ann.press(/spare a coin/);
    await expect(ann.log).toContainText("Two coins is all that he can spare.");
    await ann.press(/any tricks/);
    await expect(ann.log).toContainText("fireflies rise");
    await page.reload();
    await ann.press(/Goodbye/);
    await ann.press("Leave");
  });

  await test.step("Bob gives his for nothing, and two buy an apple", async () => {
    bob.type("trade Ann");
    await ann.press("Accept");
    await expect(trade).toContainText("You give");
    bob.type("offer coin 2", "confirm");
    await expect(trade).toContainText("Bob has confirmed");
    await ann.press("Confirm");
    await bob.sees("Trade complete");
    await ann.carries("coin ×4");

    await ann.act("Stranger", "Shop");
    await ann.press("Buy");
    await ann.carries("coin ×2", "apple ×1");
  });

  await test.step("the coffer's tackle makes a rod", async () => {
    bob.type("go path", "open coffer", "go arch");
    await ann.act("Path", "Enter");
    await ann.isIn("Ruin");
    await ann.click("coffer");
    await ann.press("Open");

    await ann.workbench("stick ×1", "wire ×1");
    await ann.press("stick: bottom");
    await ann.press("wire: edge");
    await ann.press("Bring together");
    await expect(bench).toContainText("They spring apart.");

    await ann.press("show hotspots");
    await ann.press("stick: tip");
    await ann.press("wire: edge");
    await page.keyboard.down("ArrowLeft");
    await expect(bench).toContainText("You made: stick with wire");
    await page.keyboard.up("ArrowLeft");
    await ann.press("Done");

    await ann.workbench("stick with wire ×1", "hook ×2");
    await ann.press("stick with wire: edge");
    await ann.press("hook: eye");
    const table = await bench.locator("canvas").boundingBox();
    if (!table) throw new Error("the workbench has no table");
    const [middle, level] = [table.x + table.width / 2, table.y + table.height / 2];
    await page.mouse.move(middle + 0.4 * table.width, level);
    await page.mouse.down();
    await page.mouse.move(middle + 0.1 * table.width, level, { steps: 20 });
    await page.mouse.up();
    await expect(bench).toContainText("You made: fishing rod");
    await ann.press("Done");
  });

  await test.step("only the rod works on the pond", async () => {
    await ann.act("Arch", "Enter");
    await ann.isIn("Waterside");
    await ann.act("Pond", "Use an item on it…");
    await ann.press("Use apple ×1");
    await expect(ann.log).toContainText("You dip the apple in the pond.");

    await ann.open("Bag");
    await ann.press("fishing rod ×1");
    await ann.press("Use on…");
    const { x, y } = await ann.find("pond");
    await page.mouse.click(x + 80, y + 28);
    await bob.sees("Ann casts, waits, and lands a fish.");
  });

  await test.step("the rod goes for two hooks", async () => {
    await ann.act("Bob", "Trade");
    await bob.sees("Ann wants to trade");
    bob.type("accept", "offer hook 1");
    await expect(trade).toContainText("hook ×1");
    await ann.press("Offer fishing rod ×1");
    await expect(trade.getByRole("button", { name: "Offer fishing rod ×1, 1 locked" })).toBeDisabled();
    await ann.press("Confirm");
    await expect(trade).toContainText("You have confirmed");

    bob.type("offer hook 2");
    await expect(trade).toContainText("You have not confirmed");
    bob.type("confirm");
    await expect(trade).toContainText("Bob has confirmed");
    await ann.press("Confirm");
    await bob.sees("Trade complete");
    await ann.carries("coin ×2", "apple ×1", "hook ×3", "fish ×1");
    bob.type("bag");
    await bob.sees("fishing rod x1");
  });
});
