import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions, SHORT_VISIT_FLAGS } from "./e2e/chromium";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  // Each has a server and a browser of its own. The extra one fills the time in which the others wait.
  workers: Math.min(availableParallelism() + 1, 6),
  forbidOnly: process.env.CI !== undefined,
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...DESKTOP,
    // Animations are costly without a graphics card, and axe would measure colours that are still fading.
    // The games in Firefox and WebKit have them.
    reducedMotion: "reduce",
    // Each new browser would fetch the whole client. The tests of the installed app allow it.
    serviceWorkers: "block",
    launchOptions: launchOptions(SHORT_VISIT_FLAGS),
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
