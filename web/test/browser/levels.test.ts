import { expect } from "@playwright/test";
import { glb, hum, writeWorld } from "../rig/files";
import { avatarsDrawn, nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

/** Two rooms, with a door between them whose name the glTF loader would change. */
const HOUSE = glb([
  { from: [-6, -0.2, -8], to: [6, 0, 8] },
  { from: [-6, 4.8, -8], to: [6, 5, 8] },
  { from: [-6, 0, -2.2], to: [-1, 4.8, -2] },
  { from: [1, 0, -2.2], to: [6, 4.8, -2] },
  { from: [-1, 0, -2.2], to: [1, 2.4, -2], name: "Porte d'entrée.001", rises: "open" },
  { from: [-5, 0, -2], to: [-2, 0.3, 0] },
]);

const SCRIPT = `
  import { world } from "diorama";
  world.sound("hum", { file: "hum.wav" });
  const house = world.scene("house", { level: "house.glb", spawn: [0, 0, 0] });
  house.thing("door", {
    node: "Porte d'entrée.001",
    actions: { open: ({ self }) => self.animate("open") },
  });
  world.on("chat", ({ scene }) => scene.play("hum"));
  house.thing("statue", { at: [2.5, 0, -1], shape: "person", light: true });
  house.thing("secret", { at: [4, 0, -5], shape: "box", size: 2 });
  house.zone("dais", { at: [-3.5, 0.3, -1], size: [3, 2], enter: ({ player }) => player.tell("You are on the dais.") });
  house.thing("plaque", { at: [-3.5, 0.3, -1.9], parts: [{ size: [1, 0.1, 0.05], at: [0, 0.05, 0], text: "Dais" }] });`;

test("in a level, walls hide things, a node is a thing that moves, sounds play, and a click walks", async ({
  rig,
}, info) => {
  await rig.serve(writeWorld(info.outputDir, { "house.glb": HOUSE, "hum.wav": hum(), "world.ts": SCRIPT }));
  const ann = await rig.player("Ann");
  const { page } = ann;
  const sounds = await page.evaluateHandle(() => {
    const lengths: (number | undefined)[] = [];
    AudioBufferSourceNode.prototype.start = function () {
      lengths.push(this.buffer?.duration);
    };
    return lengths;
  });
  await expect(ann.tag("statue")).toBeVisible();
  await expect(ann.tag("secret")).toHaveCount(0);

  // A tag sits on top of its thing, so the door's goes up with the door.
  const shut = await ann.find("door");
  await ann.press(/Open door/);
  // It ends above the top of the screen, where boundingBox would wait for it to come back.
  const height = () => ann.tag("door").evaluateAll(([tag]) => tag?.getBoundingClientRect().y ?? 0);
  await expect.poll(height).toBeLessThan(shut.y - 100);
  // The first noise may be dropped, if its file is too long in coming.
  await expect(async () => {
    await ann.say("Hello, <b>house</b>");
    expect(await sounds.jsonValue()).toContainEqual(expect.closeTo(0.25, 2));
  }).toPass({ timeout: 30_000 });
  await expect(page.locator(".tag.bubble")).toHaveText("Hello, <b>house</b>");
  const { x, y } = await ann.find("plaque");
  await page.mouse.click(x + 20, y + 75);
  await expect(ann.log).toContainText("You are on the dais.");
});

test("a maze of 512 by 512 is drawn only as far as can be seen, from above or from within", async ({ rig }, info) => {
  const rows = Array.from({ length: 512 }, (_, row) => (row % 2 ? "0000" : "1110").repeat(128));
  const script = `
    import { world } from "diorama";
    world.scene("maze", { maze: "maze.txt", spawn: [255.5, 0, 255.5] });`;
  await rig.serve(writeWorld(info.outputDir, { "maze.txt": `512\n${rows.join("\n")}`, "world.ts": script }));
  const { page } = await rig.player("Ann");
  expect(await avatarsDrawn(page)).toBe(1);
  await page.keyboard.press("KeyV");
  await nextFrames(page, 1);
  const [frame] = await nextFrames(page, 1);
  // The land around it is some 20,000 triangles, and the whole maze would be over a million.
  expect(frame?.triangles).toBeGreaterThan(30_000);
  expect(frame?.triangles).toBeLessThan(300_000);
});
