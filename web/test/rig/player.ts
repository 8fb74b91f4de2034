import { expect, type Locator, type Page } from "@playwright/test";
import { middleOf, type Spot } from "./fingers";
import { Tap } from "./tap";

/** A person at a browser, who does only what the page offers to anyone. */
export class Player {
  readonly #taps: Tap[] = [];

  constructor(readonly page: Page) {
    page.on("websocket", (socket) => this.#taps.push(new Tap(socket)));
  }

  /** One for each socket on which the page has been let in. */
  get taps(): Tap[] {
    return this.#taps.filter((tap) => tap.heard("welcome").length > 0);
  }

  /** The first of them. */
  get tap(): Tap {
    const [first] = this.taps;
    if (!first) throw new Error("the page has not joined");
    return first;
  }

  async join(name: string, password = ""): Promise<void> {
    await this.page.getByLabel("Your name").fill(name);
    if (password) {
      await this.press("I have a password");
      await this.page.getByLabel("Password").fill(password);
    }
    await this.page.keyboard.press("Enter");
  }

  panel(title: string): Locator {
    return this.page.getByRole("region", { name: title });
  }

  tag(text: string): Locator {
    return this.page.locator(".tag").getByText(text, { exact: true });
  }

  get log(): Locator {
    return this.page.getByRole("log");
  }

  async press(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    await within.getByRole("button", { name, exact: true }).click();
  }

  async isIn(scene: string): Promise<void> {
    await expect(this.page.locator(".whereabouts h1")).toHaveText(scene, { ignoreCase: true });
  }

  async say(text: string): Promise<void> {
    await this.page.getByLabel("Message").fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Holds a key for a few frames, which is a short walk on a machine of any speed. */
  async step(key: string): Promise<void> {
    await this.page.keyboard.down(key);
    await this.frames(3);
    await this.page.keyboard.up(key);
  }

  /** Holds keys, given as in "Shift+ArrowUp", until something has happened. */
  async hold(chord: string, until: () => Promise<unknown>): Promise<void> {
    const keys = chord.split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    await until();
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  /** Where a tag is on the screen, once it and the camera have come to rest. */
  async find(text: string): Promise<{ x: number; y: number }> {
    let spot = { x: Number.NaN, y: Number.NaN };
    await expect(async () => {
      const before = spot;
      const box = await this.tag(text).boundingBox();
      if (box) spot = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height) };
      await this.frames(3);
      expect(box && spot).toEqual(before);
      expect(spot.x).not.toBeNaN();
    }).toPass({ intervals: [200], timeout: 30_000 });
    return spot;
  }

  /** The middle of an element, once it has come to rest. */
  async settled(locator: Locator): Promise<Spot> {
    let spot = await middleOf(locator);
    await expect(async () => {
      const before = spot;
      await this.frames(3);
      spot = await middleOf(locator);
      expect(spot).toEqual(before);
    }).toPass({ intervals: [100], timeout: 30_000 });
    return spot;
  }

  /** Clicks, in the picture, what stands under a tag. */
  async click(text: string): Promise<void> {
    const { x, y } = await this.find(text);
    await this.page.mouse.click(x, y + 28);
  }

  /** Chooses a thing or a player from the list, which does not depend on where the camera looks. */
  async act(name: string, action: string): Promise<void> {
    await this.open("Look");
    await this.panel("Around you").getByRole("button", { name }).click();
    await this.press(action, this.page.locator(".menu"));
  }

  async open(drawer: "Look" | "Bag" | "You" | "Settings"): Promise<void> {
    const button = this.page.getByRole("navigation").getByRole("button", { name: drawer });
    if ((await button.getAttribute("aria-expanded")) !== "true") await button.click();
  }

  /** Stacks are written as "hook ×2", in any order. */
  async carries(...stacks: string[]): Promise<void> {
    await this.open("Bag");
    const labels = () => this.page.locator(".bag .tile").evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    await expect.poll(async () => (await labels()).sort()).toEqual(stacks.sort());
  }

  async workbench(first: string, second: string): Promise<void> {
    await this.open("Bag");
    await this.press(first);
    await this.press("Combine with…");
    await this.press(second);
  }

  async frames(count: number): Promise<void> {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }
}
