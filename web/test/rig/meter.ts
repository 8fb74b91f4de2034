// Measures a page from outside, by wrapping the browser's own functions, so that the product needs no hooks.

import type { Page } from "@playwright/test";

export interface Frame {
  drawCalls: number;
  triangles: number;
  /** The most copies that any one call drew, which is the number of avatars. */
  instances: number;
  /** Spent in the animation callback. */
  milliseconds: number;
  /** Spent handling the host's packets since the frame before. */
  packetMilliseconds: number;
}

declare global {
  var meteredFrames: Frame[];
}

/** Call before the page loads. */
export async function installMeter(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const blank = () => ({ drawCalls: 0, triangles: 0, instances: 0, milliseconds: 0, packetMilliseconds: 0 });
    let frame = blank();
    globalThis.meteredFrames = [];

    const gl = WebGL2RenderingContext.prototype;
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"] as const) {
      const draw = gl[name];
      gl[name] = function (this: WebGL2RenderingContext, ...args: number[]) {
        frame.drawCalls++;
        const copies = name.endsWith("Instanced") ? (args.at(-1) ?? 0) : undefined;
        const corners = args[name.startsWith("drawArrays") ? 2 : 1] ?? 0;
        if (args[0] === gl.TRIANGLES) frame.triangles += ((copies ?? 1) * corners) / 3;
        frame.instances = Math.max(frame.instances, copies ?? 0);
        Reflect.apply(draw, this, args);
      };
    }

    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        if (frame.drawCalls === 0) return;
        meteredFrames.push({ ...frame, milliseconds: performance.now() - start });
        frame = blank();
      });

    Object.defineProperty(WebSocket.prototype, "onmessage", {
      set(this: WebSocket, handler: ((event: MessageEvent) => void) | null) {
        this.addEventListener("message", (event) => {
          const start = performance.now();
          handler?.(event);
          frame.packetMilliseconds += performance.now() - start;
        });
      },
    });
  });
}

/** The next `count` frames that the page draws. */
export async function nextFrames(page: Page, count: number): Promise<Frame[]> {
  await page.evaluate(() => meteredFrames.splice(0));
  await page.waitForFunction((wanted) => meteredFrames.length >= wanted, count, { polling: 100, timeout: 120_000 });
  return page.evaluate((wanted) => meteredFrames.slice(0, wanted), count);
}

export async function avatarsDrawn(page: Page): Promise<number> {
  const [frame] = await nextFrames(page, 1);
  return frame?.instances ?? 0;
}
