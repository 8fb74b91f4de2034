import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../rig/rig";

const script = (line: string) => `import { world } from "diorama";
world.item("coin");
const yard = world.scene("yard", { size: [12, 12] });
${line}
`;

test("an author edits a live world, sees mistakes and uses the console", async ({ rig }, info) => {
  const folder = mkdtempSync(join(tmpdir(), "diorama-edited-"));
  const save = (line: string) => {
    writeFileSync(join(folder, "next"), script(line));
    renameSync(join(folder, "next"), join(folder, "world.ts"));
  };
  save("");
  const dev = rig.run("dev", folder, "--listen", "127.0.0.1:0", "--data", join(folder, "data"));
  rig.url = await dev.sees("Play:");
  const author = await rig.visitor({}, await dev.sees("Owner:"));
  await author.join("Ann");
  const { page } = author;
  await expect(page.getByLabel("Message")).toBeVisible();

  await page.keyboard.press("F1");
  const code = page.getByLabel("Code");
  const answers = page.getByRole("region", { name: "Console" }).getByRole("log");
  await code.pressSequentially("me.bag.ad");
  await code.press("Tab");
  await expect(code).toHaveValue("me.bag.add");
  await code.pressSequentially('("coin", 2)');
  await code.press("Enter");
  await expect(page.getByText(/You get .*coin/).first()).toBeAttached();

  save('yard.portal("gate", { at: [0, 0, -3], to: "yad" });');
  const mistake = page.getByRole("region", { name: "Your edit is not running" });
  await expect(mistake).toContainText(/world\.ts:4:\d+: .*did you mean "yard"/);
  await expect(mistake).toContainText('yard.portal("gate"');
  await page.screenshot({ path: info.outputPath("mistake.png") });

  save('yard.thing("well", { at: [0, 0, -3] });');
  await expect(mistake).toBeHidden();
  await code.fill('[me.bag.count("coin"), Object.keys(scene.things)]');
  await code.press("Enter");
  await expect(answers).toContainText('[2,["well"]]');
  await page.screenshot({ path: info.outputPath("mended.png") });
  await dev.kill();
  rmSync(folder, { recursive: true });
});
