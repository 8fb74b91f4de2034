import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { Lag } from "./lag";
import { installMeter } from "./meter";
import { Player } from "./player";
import { buildBinary, Process } from "./processes";

/** A real host, and the browsers and terminals that visit it. All of them end with the test. */
export class Rig {
  url = "";
  ownerUrl = "";
  /** Uncaught errors and breaches of the content security policy, from every page. */
  readonly faults: string[] = [];

  readonly #folder = mkdtempSync(join(tmpdir(), "diorama-test-"));
  readonly #processes: Process[] = [];
  readonly #contexts: BrowserContext[] = [];
  readonly #lags: Lag[] = [];
  #host: Process | undefined;

  constructor(
    private readonly binary: string,
    private readonly browser: Browser,
  ) {}

  /** After `crash`, serves the same data on the same port. */
  async serve(world: string, ...flags: string[]): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.#host = this.run("serve", world, "--listen", address, "--data", join(this.#folder, "data"), ...flags);
    this.url = await this.#host.sees("Play:");
    this.ownerUrl = await this.#host.sees("Owner:");
  }

  async crash(): Promise<void> {
    await this.#host?.kill();
  }

  run(...args: string[]): Process {
    const child = new Process(this.binary, args, this.#folder);
    this.#processes.push(child);
    return child;
  }

  terminal(name: string): Process {
    return this.run("play", this.url, "--name", name);
  }

  /** A way to the host with so many milliseconds of delay in each direction. */
  lag(delay: number): Lag {
    const lag = new Lag(new URL(this.url), delay);
    this.#lags.push(lag);
    return lag;
  }

  /** Opens the world in a browser that has never seen it. */
  async visitor(options: BrowserContextOptions = {}, url = this.url): Promise<Player> {
    const context = await this.browser.newContext(options);
    this.#contexts.push(context);
    return this.tab(context, url);
  }

  async tab(context: BrowserContext, url = this.url): Promise<Player> {
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => {
      if (/Content Security Policy|THREE\./.test(message.text())) this.faults.push(message.text());
    });
    await installMeter(page);
    const player = new Player(page);
    await page.goto(url);
    return player;
  }

  async player(name: string, options: BrowserContextOptions = {}, url = this.url): Promise<Player> {
    const player = await this.visitor(options, url);
    await player.join(name);
    await expect(player.page.getByLabel("Message")).toBeVisible();
    return player;
  }

  async close(): Promise<void> {
    for (const context of this.#contexts) await context.close();
    for (const lag of this.#lags) lag.close();
    for (const child of this.#processes) await child.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

export const test = base.extend<{ rig: Rig }, { binary: string }>({
  binary: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "diorama-binary-"));
      await use(buildBinary(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
  rig: async ({ binary, browser }, use) => {
    const rig = new Rig(binary, browser);
    await use(rig);
    await rig.close();
    expect(rig.faults).toEqual([]);
  },
});
