import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by CHROMIUM, or the first one on PATH, or else Playwright's own. */
function chromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  forbidOnly: true,
  // With no graphics card, one browser keeps two cores busy. The limits only end a test that is stuck.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: chromium() },
    viewport: { width: 1000, height: 640 },
    // The same layout on a sixth of the pixels.
    deviceScaleFactor: 0.4,
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "unit", testDir: "test/unit" },
    { name: "browser", testDir: "test/browser" },
    { name: "bench", testDir: "test/bench" },
  ],
});
