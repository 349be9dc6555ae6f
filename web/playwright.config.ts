import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions } from "./e2e/chromium";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  workers: 1,
  forbidOnly: process.env.CI !== undefined,
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { ...DESKTOP, launchOptions: launchOptions(), actionTimeout: 20_000, screenshot: "only-on-failure" },
});
