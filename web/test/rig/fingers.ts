import type { CDPSession, Locator, Page } from "@playwright/test";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export async function middleOf(locator: Locator): Promise<Spot> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Touches that last, and several at once, where Playwright itself only taps. */
export class Fingers {
  private constructor(private readonly chromium: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Each call names every finger that is down, in the same order. */
  async press(...spots: Spot[]): Promise<void> {
    await this.#send("touchStart", spots);
  }

  async slide(...spots: Spot[]): Promise<void> {
    await this.#send("touchMove", spots);
  }

  async lift(): Promise<void> {
    await this.#send("touchEnd", []);
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    await this.press(from);
    await this.slide({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.slide(to);
    await this.lift();
  }

  async #send(type: "touchStart" | "touchMove" | "touchEnd", spots: Spot[]): Promise<void> {
    const touchPoints = spots.map(({ x, y }, id) => ({ x, y, id }));
    await this.chromium.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
