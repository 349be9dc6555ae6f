import type { Page } from "@playwright/test";
import { expect } from "./harness";

export const click = (page: Page, name: string) => page.getByRole("button", { name }).click();

/** Opens a record in the viewer. */
export async function paste(page: Page, text: string) {
  await page.goto("/records");
  await page.getByLabel("Or paste SGF").fill(text);
  await click(page, "Open");
  await expect(page.getByRole("slider")).toBeVisible();
}
