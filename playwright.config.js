import { defineConfig } from "@playwright/test";
import { IS_FULL_MATRIX } from "./tests/browser/support/matrix.js";
import { launchOptions } from "./tests/browser/support/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // One more than a two-core machine has cores, since a test often waits on a timer.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  // Generous, because no test here measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    // The full browser also starts a window and its UI's renderer for each test's context.
    launchOptions: { executablePath: process.env.CHROMIUM_HEADLESS_SHELL || launchOptions.executablePath },
    // Otherwise each test downloads and caches the whole site. Specs that need the service worker allow it.
    serviceWorkers: "block",
    // Drawing the animations takes much of a test's CPU time. Specs that need them turn them on.
    reducedMotion: IS_FULL_MATRIX ? "no-preference" : "reduce",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
  },
});
