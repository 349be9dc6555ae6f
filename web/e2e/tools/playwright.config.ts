import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import { launchOptions } from "../chromium";

/** Benchmarks and the docs' pictures use the tests' harness, but run alone, in a browser as users have it. */
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.tool.ts",
  outputDir: "../../test-results",
  workers: 1,
  use: { launchOptions: launchOptions(), reducedMotion: "no-preference" },
});
