import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { glb, writeWorld } from "../rig/files";
import { avatarsDrawn, nextFrames } from "../rig/meter";
import { test } from "../rig/rig";

const CORPUS = fileURLToPath(new URL("../../../../shared/corpus", import.meta.url));
/** The host refuses these, and says that they are VRML 1.0. */
const TOO_OLD = ["cube.wrl", "indexedfaceset.wrl"];

const pillar = (height: number) => glb([{ from: [-0.5, 0, -0.5], to: [0.5, height, 0.5] }]);

test("a model that arrives broken or points elsewhere is a placeholder, and the owner is told", async ({
  rig,
}, info) => {
  let requests = 0;
  const elsewhere = createServer((_, response) => response.end(String(++requests))).unref();
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const uri = `http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/corners`;
  const foreign = JSON.stringify({
    ...{ asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }] },
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [0, 0, 0], max: [1, 1, 1] }],
    ...{ bufferViews: [{ buffer: 0, byteLength: 36 }], buffers: [{ byteLength: 36, uri }] },
  });
  const script = `
    import { world } from "diorama";
    const yard = world.scene("yard", { spawn: [0, 0, 4] });
    ["broken", "foreign", "sound", "missing"].forEach((id, i) => yard.thing(id, { at: [2 * i - 3, 0, 0], model: id + ".glb" }));`;
  const models = {
    "broken.glb": pillar(3.1),
    "foreign.glb": pillar(3.2),
    "missing.glb": pillar(3.3),
    "sound.glb": pillar(3),
  };
  await rig.serve(writeWorld(info.outputDir, { ...models, "world.ts": script }));

  // The host refuses such files, so they go wrong on the way.
  const ann = await rig.visitor({}, rig.ownerUrl);
  let dropped = false;
  await ann.page.route("**/*.glb", async (route) => {
    const body = await (await route.fetch()).body();
    if (body.equals(models["broken.glb"])) return route.fulfill({ body: body.subarray(0, 60) });
    if (body.equals(models["foreign.glb"])) return route.fulfill({ body: foreign });
    if (body.equals(models["missing.glb"])) return route.fulfill({ status: 404 });
    if (dropped) return route.fulfill({ body });
    dropped = true;
    return route.abort();
  });
  await ann.join("Ann");
  await expect(ann.log).toContainText('model of "broken" could not be loaded: the file is cut short.');
  await expect(ann.log).toContainText(`model of "foreign" could not be loaded: it refers to ${uri}, which is outside`);
  await expect(ann.log).toContainText('model of "missing" could not be loaded: the host answered 404.');

  // Tags sit on top of what is drawn, and the pillar is much taller than a placeholder.
  await expect.poll(async () => (await ann.find("foreign")).y - (await ann.find("sound")).y).toBeGreaterThan(60);
  await ann.click("broken");
  await expect(ann.panel("broken")).toBeVisible();
  expect(requests).toBe(0);
  elsewhere.close();
});

test("a player who puts on a model is no longer drawn as a figure", async ({ rig }, info) => {
  const script = `
    import { world } from "diorama";
    world.about({ avatars: { pillar: "pillar.glb" } });
    world.scene("yard", {});`;
  await rig.serve(writeWorld(info.outputDir, { "pillar.glb": pillar(40), "world.ts": script }));
  const ann = await rig.player("Ann");
  const drawCalls = async () => Math.min(...(await nextFrames(ann.page, 3)).map((frame) => frame.drawCalls));
  expect(await avatarsDrawn(ann.page)).toBe(1);
  const asFigure = await drawCalls();
  await ann.open("You");
  await ann.panel("Ann").getByText("pillar").click();
  // One mesh, in place of the figure and its silhouette.
  await expect.poll(drawCalls).toBe(asFigure - 1);
});

test("every model in the corpus is drawn, with all its triangles", async ({ rig }) => {
  test.skip(!existsSync(CORPUS), "the corpus is not beside the repository");
  const rows = readFileSync(join(CORPUS, "gltf/expected.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  const vrml = readdirSync(join(CORPUS, "vrml")).filter((name) => name.endsWith(".wrl") && !TOO_OLD.includes(name));
  const batches = [rows.map(([name]) => `gltf/${name}`), ...vrml.map((name) => [`vrml/${name}`])];
  const script = `
    import { world } from "diorama";
    const yard = world.scene("yard", { spawn: [0, 0, 4] });
    const batches = ${JSON.stringify(batches)}.map((models, batch) =>
      models.map((model, i) => yard.thing("m" + batch + "-" + i, { model, scale: 0.02, at: [i / 4 - 2, 1, 0], hidden: true })));
    world.on("chat", ({ text }) => batches[Number(text)].forEach((thing) => thing.show()));`;
  const folder = mkdtempSync(join(tmpdir(), "diorama-corpus-"));
  try {
    for (const name of readdirSync(CORPUS, { recursive: true, encoding: "utf8" })) {
      if (!/^(gltf|vrml).*\.\w+$/.test(name)) continue;
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      copyFileSync(join(CORPUS, name), join(folder, name));
    }
    await rig.serve(writeWorld(folder, { "world.ts": script }));
    const ann = await rig.player("Ann");
    const complaints: string[] = [];
    ann.page.on("console", (message) => /could not be loaded/.test(message.text()) && complaints.push(message.text()));
    const triangles = async () => Math.min(...(await nextFrames(ann.page, 3)).map((frame) => frame.triangles));

    const expected = rows.reduce((sum, [, count]) => sum + Number(count), await triangles());
    await ann.say("0");
    await expect.poll(triangles).toBe(expected);
    for (let batch = 1; batch < batches.length; batch++) {
      const before = await triangles();
      await ann.say(String(batch));
      await expect.poll(triangles).toBeGreaterThan(before);
    }
    expect(complaints).toEqual([]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
