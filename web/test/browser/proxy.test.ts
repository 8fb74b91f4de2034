import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { glb, writeWorld } from "../rig/files";
import { test } from "../rig/rig";

const SCRIPT = `
  import { world } from "diorama";
  world.scene("deck", { level: "deck.glb", spawn: [0, 0, 0] }).thing("wheel", {
    at: [0, 0, -1.5],
    actions: { turn: ({ player }) => player.tell(player.owner ? "Aye, captain." : "Hands off.") },
  });`;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs nginx with the location that the manual gives. */
function nginx(folder: string, port: number, host: string) {
  const manual = readFileSync(new URL("../../../docs/operating.md", import.meta.url), "utf8");
  const location = /```nginx\n(.*?)```/s.exec(manual)?.[1]?.replace("127.0.0.1:9701", host);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeWorld(folder, {
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; ${scratch.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`,
  });
  const program = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";
  return spawn(program, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
}

test("behind nginx under a sub-path, the page, assets, socket and links work", async ({ rig }, info) => {
  const [outer, inner] = [await freePort(), `127.0.0.1:${await freePort()}`];
  const link = `http://127.0.0.1:${outer}/games/lighthouse/`;
  const deck = glb([{ from: [-6, -0.2, -6], to: [6, 0, 6] }]);
  const world = writeWorld(info.outputPath("world"), { "deck.glb": deck, "world.ts": SCRIPT });
  rig.url = `http://${inner}/`;
  await rig.serve(world, "--trusted-proxy", "127.0.0.1", "--advertise", link);
  expect(rig.url).toBe(link);
  const proxy = nginx(info.outputPath("nginx"), outer, inner);
  try {
    await expect(async () => expect((await fetch(`${link}healthz`)).status).toBe(200)).toPass();

    const ann = await rig.visitor({}, rig.ownerUrl.replace("lighthouse/#", "lighthouse#"));
    const answers: [string, number][] = [];
    ann.page.on("response", (response) => answers.push([response.url(), response.status()]));
    await ann.join("Ann");
    await ann.press(/Turn wheel/);
    await expect(ann.log).toContainText("Aye, captain.");
    await expect.poll(() => answers.map(([url]) => url)).toContainEqual(expect.stringMatching(/\.glb$/));
    expect(
      answers.filter(([url, status]) => url.startsWith("http") && (!url.startsWith(link) || status !== 200)),
    ).toEqual([]);

    const bob = rig.terminal("Bob");
    bob.type("turn wheel");
    await bob.sees("Hands off.");
  } finally {
    proxy.kill();
    await once(proxy, "exit");
  }
});
