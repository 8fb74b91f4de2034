import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../rig/rig";

/** A GLB of one triangle, 2 m wide and 3 m high. Its corners are in the file, or else at `uri`. */
function sail(uri?: string): Buffer {
  const corners = Buffer.from(Float32Array.of(-1, 0, 0, 1, 0, 0, 0, 3, 0).buffer);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-1, 0, 0], max: [1, 3, 0] }],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [{ byteLength: corners.length, uri }],
  });
  const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
  const chunk = (kind: string, data: Buffer) => Buffer.concat([u32(data.length), Buffer.from(kind), data]);
  const padded = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const body = Buffer.concat([chunk("JSON", padded), chunk("BIN\0", corners)]);
  return Buffer.concat([Buffer.from("glTF"), u32(2), u32(12 + body.length), body]);
}

test("a model is drawn, and one that is broken or points elsewhere becomes a placeholder", async ({ rig }, info) => {
  let requests = 0;
  const elsewhere = createServer((_, response) => response.end(String(++requests))).unref();
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const files = {
    "sound.glb": sail(),
    "broken.glb": sail().subarray(0, 60),
    "foreign.glb": sail(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/corners`),
    "world.ts": `
      import { world } from "diorama";
      const yard = world.scene("yard", { spawn: [0, 0, 4] });
      yard.thing("broken", { at: [-4, 0, 0], model: "broken.glb" });
      yard.thing("foreign", { at: [4, 0, 0], model: "foreign.glb" });
      yard.thing("sound", { at: [2, 0, 0], model: "sound.glb" });`,
  };
  mkdirSync(info.outputDir, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(info.outputDir, name), content);

  await rig.serve(info.outputDir);
  const ann = await rig.player("Ann");
  for (const name of ["sound", "broken", "foreign"]) {
    await expect(async () => {
      await ann.click(name);
      await expect(ann.panel(name)).toBeVisible({ timeout: 1000 });
    }).toPass();
    await ann.page.keyboard.press("Escape");
  }
  // Tags sit on top of what is drawn, and the sail is much taller than a placeholder.
  await expect.poll(async () => (await ann.find("foreign")).y - (await ann.find("sound")).y).toBeGreaterThan(60);
  expect((await ann.find("broken")).y).toBe((await ann.find("foreign")).y);
  expect(requests).toBe(0);
  elsewhere.close();
});
