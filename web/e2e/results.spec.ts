// How the end of a game among several colours is told.

import type { Page } from "@playwright/test";
import type { ActionRequest, Created, NewGame, State } from "../src/api/types";
import { accept, button, expectTitle, newsOf, promptOf, showPanel } from "./game";
import { expect, expectAccessible, openGame, test } from "./harness";
import { rowsUnder } from "./lobby";
import { paste } from "./records";
import type { Server } from "./server";

const SHARED = "White and Blue share the win";

const badges = (page: Page) => page.locator(".game-player-status");
const places = (page: Page) => page.getByRole("list", { name: "Places" }).getByRole("listitem");
const actorIn = (server: Server, game: Created) => (seat: number, action: ActionRequest) =>
  server.act(game.id, game.seats[seat]?.token, action);

/** Red has the best score, and resigns. The board stays empty. */
const FOUR: NewGame = { board: "4", colors: 4, komi: { white: 3, red: 9, blue: 3 } };

test("a shared win names its winners, and every colour's place is shown", async ({ page, server }) => {
  const game = await server.createGame(FOUR);
  const act = actorIn(server, game);
  await act(2, { do: "resign" });
  for (const seat of [0, 1, 3]) await act(seat, { do: "pass" });
  await openGame(page, game, [game.seats[3]]);
  await expect(button(page, `Accept: ${SHARED}`)).toBeVisible();
  for (const seat of [0, 1]) await act(seat, { do: "accept", dead: [] });
  await accept(page);
  await expectTitle(page, SHARED);
  await expect(promptOf(page)).toContainText("You are among the winners.");
  await expect(newsOf(page)).toContainText(SHARED);
  await expect(badges(page)).toHaveText(["3rd", "Joint 1st", "4th · Resigned", "Joint 1st"]);
  await expect((await showPanel(page, "Moves")).getByRole("listitem").first()).toContainText(SHARED);
  await expectAccessible(page);

  await page.goto("/games");
  await expect(rowsUnder(page, "Finished games")).toContainText([SHARED]);
  await expect(rowsUnder(page, "Finished games")).toContainText(["You played Blue"]);
  await page.goto(`/game/${game.id}/3?show=count`);
  await expect(page.locator(".replay-title")).toContainText(SHARED);
  await expect(page.getByRole("status").getByRole("heading")).toHaveText(SHARED);
  await expect(page.getByText("That is the recorded result.")).toBeVisible();
  await page.getByRole("link", { name: "All rules side by side" }).click();
  await expect(page.getByRole("group", { name: SHARED })).toContainText("Chinese");
  await expect(page.getByRole("main")).not.toContainText("A draw");

  await paste(page, await (await page.request.get(`/api/games/${game.id}/sgf`)).text());
  await expect(page.locator(".replay-title")).toContainText(SHARED);
  await page.getByRole("radio", { name: "About" }).check();
  await expect(places(page)).toHaveText(["White Joint 1st", "Blue Joint 1st", "Black 3rd", "Red 4th · Out"]);
});

test("those who left are placed by when they left, and a loss on time is no resignation", async ({ page, server }) => {
  const game = await server.createGame({ board: "4", colors: 4, clock: { kind: "absolute", main: 5 } });
  const act = actorIn(server, game);
  for (const [seat, point] of ["A1", "B2", "C3", "D4"].entries()) await act(seat, { do: "play", point });
  await act(3, { do: "resign" });
  await act(1, { do: "resign" });
  await openGame(page, game, []);
  await expectTitle(page, "Red wins on time");
  await expect(badges(page)).toHaveText(["2nd · Timed out", "3rd · Resigned", "1st", "4th · Resigned"]);
});

test("a loss on time is still one in a game that is played on without clocks", async ({ page, server }) => {
  const first = await server.createGame({ board: "4", colors: 3, clock: { kind: "absolute", main: 1 } });
  const stateFor = (seat: number) => server.api<State>(`/games/${first.id}`, undefined, first.seats[seat]?.token);
  // The clocks start once everybody has come, and nobody moves.
  for (const seat of [0, 1, 2]) await stateFor(seat);
  await expect.poll(async () => (await stateFor(0)).result).toBe("red+T");
  const game = await server.createGame({ from: { game: first.id, steps: 1 } });
  await actorIn(server, game)(1, { do: "resign" });
  await openGame(page, game, []);
  await expect(badges(page)).toHaveText(["3rd · Timed out", "2nd · Resigned", "1st"]);
});

test("a tie between two colours is a draw", async ({ page, server }) => {
  const game = await server.createGame({ board: "4", komi: 0 });
  const act = actorIn(server, game);
  for (const seat of [0, 1]) await act(seat, { do: "pass" });
  await openGame(page, game);
  await accept(page);
  await expectTitle(page, "A draw");
  await expect(badges(page)).toHaveCount(0);
});

test("table mode names those who share a win", async ({ page, server }) => {
  const game = await server.createGame({ wooden: true, rules: "bid", colors: 4 });
  const act = actorIn(server, game);
  await act(2, { do: "resign" });
  for (const seat of [0, 1, 3]) await act(seat, { do: "bid", amount: 0 });
  for (const seat of [0, 1, 3, 0]) await act(seat, { do: "pass" });
  for (const seat of [0, 1, 3]) await act(seat, { do: "tally", amount: seat === 0 ? 12 : 30 });
  await openGame(page, game);
  await expect(page.getByRole("heading", { name: SHARED })).toBeVisible();
  await expect(places(page)).toHaveText(["White Joint 1st", "Blue Joint 1st", "Black 3rd", "Red 4th · Resigned"]);
  await expectAccessible(page);
});
