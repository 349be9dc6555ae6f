import type { Locator, Page } from "@playwright/test";
import { boardOf, expectStone, tapPoint } from "./board";
import { awaitTurn, bidField, button, expectTitle, newsOf, passButton } from "./game";
import { expect, expectAccessible, openGame, PHONE, test } from "./harness";

const MAX_TABS = 30;

test("on a small phone a game is played by touch, with the next step always in sight", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ ...PHONE, viewport: { width: 360, height: 660 } });
  const game = await server.createGame({ rules: "bid", board: "5", bid_step: "0.5" });
  const white = (action: Parameters<typeof server.act>[2]) => server.act(game.id, game.seats[1]?.token, action);
  const tap = async (target: Locator) => {
    for (const part of [target, boardOf(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await target.tap();
  };
  await openGame(page, game, [game.seats[0]]);
  await tap(button(page, /^Typical opening bid/));
  const typical = Number(await bidField(page).inputValue());
  await tap(button(page, "Raise the bid"));
  await expect(bidField(page)).toHaveValue(String(typical + 0.5));
  await expectAccessible(page);
  await tap(button(page, "Seal bid"));
  await white({ do: "bid", amount: "0" });

  await awaitTurn(page);
  await tapPoint(page, "C3");
  await expect(page.getByText("C3 · tap again to play")).toBeVisible();
  await tapPoint(page, "C3");
  await expectTitle(page, "Waiting for White");
  await white({ do: "pass", again: true });
  await tap(passButton(page));
  await bidField(page).fill("0");
  await tap(button(page, "Seal bid"));
  await expectTitle(page, "Waiting for White to bid");
  await white({ do: "bid", amount: "0" });
  await white({ do: "pass", again: true });
  await tap(passButton(page));
  await white({ do: "accept", dead: [] });
  await tap(button(page, /^Accept: /));
  await expectTitle(page, /wins by/);
  await white({ do: "chat", text: "Thank you" });
  await tap(button(page, "1 new message"));
  await expect(page.getByRole("tabpanel").getByText("Thank you")).toBeInViewport();
});

async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MAX_TABS && !(await hasFocus()); tabs++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

test("a game is played by keyboard alone, and the focus is never lost", async ({ page, server }) => {
  const game = await server.createGame({ rules: "bid", board: "5", bid_step: "0.5" });
  const white = (action: Parameters<typeof server.act>[2]) => server.act(game.id, game.seats[1]?.token, action);
  const enter = async (text = "") => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  const expectFocusInGame = () => expect(page.locator(".game :focus")).toHaveCount(1);
  await openGame(page, game, [game.seats[0]]);
  await white({ do: "bid", amount: "1" });
  await tabTo(page, bidField(page));
  await page.keyboard.type("4");
  await page.keyboard.press("ArrowUp");
  await enter();
  await expect(newsOf(page)).toContainText("Black bid 4.5 and White bid 1. The temperature is 2.75");
  await expectFocusInGame();

  await tabTo(page, boardOf(page), "Shift+Tab");
  await enter("c3");
  await expectStone(page, "C3", "black");
  await expectTitle(page, "Waiting for White");
  await white({ do: "pass", again: true });
  await awaitTurn(page);
  await tabTo(page, passButton(page));
  await enter();
  await expect(bidField(page)).toBeFocused();
  await enter("0");
  await white({ do: "bid", amount: "0" });
  await expectTitle(page, "Waiting for White");
  await expectFocusInGame();

  await tabTo(page, button(page, "Resign"));
  await enter();
  await page.keyboard.press("Escape");
  // The browser tells the page of the closing a moment after it gives the focus back.
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Resign").first()).toBeFocused();
  await enter();
  await tabTo(page, button(page.getByRole("dialog"), "Resign"));
  await enter();
  await expectTitle(page, "White wins by resignation");
  await expectFocusInGame();
  await tabTo(page, page.getByRole("tab", { name: "Rounds" }));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("tabpanel", { name: "Rules" })).toContainText("Bill Spight");
});
