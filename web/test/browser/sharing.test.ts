import { create, toBinary } from "@bufbuild/protobuf";
import { expect, type WebSocketRoute } from "@playwright/test";
import { EventSchema } from "../../src/wire/event_pb";
import { FromHost } from "../../src/wire/packet";
import { glb, writeWorld } from "../rig/files";
import type { Player } from "../rig/player";
import type { Process } from "../rig/processes";
import { type Rig, test } from "../rig/rig";

const WORKSHOP = "web/test/worlds/workshop.ts";
const KIT = ["bread ×1", "nail ×2", "plank ×1"];
const TWO_KITS = ["bread ×2", "nail ×4", "plank ×2"];
const ANY_PORT = ["--listen", "127.0.0.1:0"];

async function startRelay(rig: Rig): Promise<string> {
  return rig.run("relay", ...ANY_PORT).sees("Relay:");
}

/** Returns its page, once it is in step with the host. */
async function startCohost(rig: Rig, host: Process): Promise<string> {
  return rig.run("cohost", await host.sees("Co-host:"), ...ANY_PORT).sees("Play:");
}

async function enter(rig: Rig, link: string): Promise<Player> {
  const player = await rig.visitor({}, link);
  await player.join("Ann");
  await player.isIn("workshop");
  return player;
}

/** Notes in the report how long after now the page next hears a whole scene. */
async function timeReturn({ page }: Player, what: string): Promise<void> {
  const since = performance.now();
  await new Promise<void>((resolve) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        if (payload.includes("locker")) resolve();
      }),
    ),
  );
  test.info().annotations.push({ type: what, description: `back in ${Math.round(performance.now() - since)} ms` });
}

test("a relay's link plays on plain HTTP, and across the death of its host", async ({ rig }) => {
  const host = rig.run("serve", WORKSHOP, ...ANY_PORT, "--relay", await startRelay(rig));
  // Browsers trust loopback as they do HTTPS, but not under this spelling.
  const link = (await host.sees("Share:")).replace("127.0.0.1", "[::ffff:7f00:1]");
  await startCohost(rig, host);
  const ann = await enter(rig, link);
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.act("Locker", "Search");
  await ann.carries(...KIT);

  await Promise.all([timeReturn(ann, "killed"), host.kill()]);
  await ann.act("Locker", "Search");
  await ann.carries(...TWO_KITS);
  await ann.page.reload();
  await ann.carries(...TWO_KITS);
});

test("a page outlives the frozen host that served it, and gets new files from the next", async ({ rig }, info) => {
  const world = writeWorld(info.outputDir, {
    "cellar.glb": glb([{ from: [-6, -0.2, -6], to: [6, 0, 6] }]),
    "world.ts": `
      import { world } from "diorama";
      const workshop = world.scene("workshop", { size: [20, 20] });
      workshop.portal("locker", { at: [0, 0, -3], to: "cellar" });
      world.scene("cellar", { level: "cellar.glb", spawn: [0, 0, 2] }).thing("barrel", { at: [0, 0, -1] });`,
  });
  const host = rig.run("serve", world, ...ANY_PORT, "--relay", await startRelay(rig));
  const link = await host.sees("Play:");
  const shared = await host.sees("Share:");
  const ann = await enter(rig, link);
  const late = new URL(await startCohost(rig, host));
  await ann.page.waitForLoadState("networkidle"); // by which time it holds the rest of the client

  host.freeze();
  await timeReturn(ann, "frozen");
  const level = ann.page.waitForResponse(/\.glb$/);
  await ann.say("/go locker");
  await ann.isIn("cellar");
  await expect(ann.tag("barrel")).toBeVisible();
  expect((await level).url()).not.toContain(link);
  // The loader for the level is a part of the client that this page had not needed yet.
  await expect(ann.page.getByRole("progressbar")).toHaveCount(0);
  const complaints = (await ann.page.consoleMessages()).map((message) => message.text());
  expect(complaints.join("\n")).not.toContain("could not be loaded");
  expect(ann.page.url()).toBe(link);

  // The co-host came after the page's policy was made, so the page got to it by the relay's link.
  const reaches = (url: string) => ann.page.evaluate((url) => fetch(url).then(Boolean, () => false), url);
  expect(await reaches(`${shared}healthz`)).toBe(true);
  expect(await reaches(`${late}healthz`)).toBe(false);
  await expect.poll(() => rig.faults.join()).toContain(`${late}healthz`);
  await ann.page.close();
  expect(rig.faults.splice(0).filter((fault) => !fault.includes(late.host))).toEqual([]);
});

test("a redirect's address is tried first, and play goes on", async ({ rig }) => {
  const host = rig.run("serve", WORKSHOP, ...ANY_PORT, "--cohosts");
  const link = await host.sees("Play:");
  const address = await startCohost(rig, host);
  const ann = await rig.visitor({}, "about:blank");
  const sockets: WebSocketRoute[] = [];
  await ann.page.routeWebSocket(/socket/, (socket) => {
    sockets.push(socket);
    socket.connectToServer();
  });
  await ann.page.goto(link);
  await ann.join("Ann");
  await ann.act("Locker", "Search");
  await ann.carries(...KIT);

  const redirect = toBinary(EventSchema, create(EventSchema, { kind: { case: "redirect", value: { address } } }));
  const before = sockets.length;
  // The client races all addresses, so any of these may be the one that is open.
  for (const socket of sockets) socket.send(Buffer.from([FromHost.event, ...redirect]));
  await expect.poll(() => sockets[before]?.url()).toBe(`${address.replace("http", "ws")}socket`);
  await ann.act("Locker", "Search");
  await ann.carries(...TWO_KITS);
});

test("a world at a relay cannot pass for another there", async ({ rig }) => {
  const relay = await startRelay(rig);
  const honest = await rig.run("serve", WORKSHOP, ...ANY_PORT, "--relay", relay).sees("Share:");
  const lure = await rig.run("serve", "crowd", ...ANY_PORT, "--relay", relay).sees("Share:");
  const { page } = await enter(rig, honest);

  // As if the second host passed the first one's challenge along.
  await page.addInitScript((target) => {
    window.WebSocket = class extends WebSocket {
      constructor() {
        super(`${target.replace("http", "ws")}socket`);
      }
    };
  }, honest);
  let sent = 0;
  await page.goto("about:blank");
  page.on("websocket", (socket) => socket.on("framesent", () => sent++));
  await page.goto(lure);
  await expect(page.getByText("another world than the one it names")).toBeVisible();
  expect(sent).toBe(0);
});
