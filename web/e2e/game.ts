// What a player does at a game's screen.

import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import type { Created } from "../src/api/types";
import { clickPoint } from "./board";
import { expect, openGame } from "./harness";

export const promptOf = (page: Page): Locator => page.getByRole("region", { name: "What to do now" });
export const cardOf = (page: Page, color: string): Locator => page.locator(`.game-player[data-color=${color}]`);
export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: true });
export const passButton = (page: Page): Locator => button(page, /^Pass/);
export const bidField = (page: Page): Locator => page.getByRole("textbox", { name: "Your bid" });
/** What a screen reader was told last. */
export const newsOf = (page: Page): Locator => page.locator(".game-news");

export async function expectTitle(page: Page, title: string | RegExp): Promise<void> {
  await expect(promptOf(page).getByRole("heading")).toHaveText(title);
}

export async function bid(page: Page, amount: string): Promise<void> {
  await bidField(page).fill(amount);
  await button(page, "Seal bid").click();
}

export async function awaitTurn(page: Page): Promise<void> {
  await expect(page.locator(".game")).toHaveAttribute("data-can-move", "true");
}

export async function play(page: Page, point: string): Promise<void> {
  await awaitTurn(page);
  await clickPoint(page, point);
}

export async function pass(page: Page): Promise<void> {
  await passButton(page).click();
}

export async function accept(page: Page): Promise<void> {
  await button(page, /^Accept: /).click();
}

export async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

export async function showPanel(page: Page, name: string): Promise<Locator> {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel");
}

export async function say(page: Page, text: string): Promise<void> {
  await showPanel(page, "Chat");
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

/** Opens the game's seat with this index on a device of its own. */
export async function sit(
  newDevice: (options?: BrowserContextOptions) => Promise<Page>,
  game: Created,
  index: number,
): Promise<Page> {
  const page = await newDevice();
  await openGame(page, game, [game.seats[index]]);
  return page;
}
