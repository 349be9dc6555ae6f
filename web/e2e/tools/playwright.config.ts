import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

/** Benchmarks and the README's pictures use the tests' harness, but are not run with them. */
export default defineConfig(tests, { testDir: ".", testMatch: "*.tool.ts", outputDir: "../../test-results" });
