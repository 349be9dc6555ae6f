import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** This runs in the page. */
async function seriousViolations(options: Axe.RunOptions): Promise<string[]> {
  const { axe } = window as unknown as { axe: typeof Axe };
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`));
}

/** axe finds no serious violation on the page as it is now, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe costs about as much as running it, so each page loads it once.
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${AXE_SOURCE};undefined`);
  // The theme changes only colours.
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await page.evaluate(seriousViolations, { runOnly: ["color-contrast"] }), "axe, in dark").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await page.evaluate(seriousViolations, {}), "axe, in light").toEqual([]);
}
