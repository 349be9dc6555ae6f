import type { Page } from "@playwright/test";
import type { Claimed, NewGame, Setup, State } from "../src/api/types";
import { expectStone } from "./board";
import { accept, bid, button, cardOf, expectTitle, pass, play, promptOf, resign, sit } from "./game";
import { expect, expectAccessible, openGame, test } from "./harness";

const TIMED: NewGame = { board: "5", clock: { kind: "absolute", main: 600 } };
const WHITE = { color: "white", player: 1 } as const;

const expectRunning = async (page: Page, ...colors: string[]) => {
  const cards = page.locator(".game-player:has(.game-clock.running)");
  await expect.poll(() => cards.evaluateAll((all) => all.map((card) => card.dataset.color))).toEqual(colors);
};

test("no clock runs for an absent player, and the game can be called off", async ({ page, server, newDevice }) => {
  const game = await server.createGame({ ...TIMED, seats: [{ color: "white", kind: "open" }] });
  await openGame(page, game);
  await expectTitle(page, "Waiting for White to join");
  await page.goto("/games");
  const guest = await newDevice();
  await guest.goto(`/join/${game.id}`);
  await button(guest, "Join the game").click();
  await expect(promptOf(guest)).toContainText("No clock runs until Black is here.");
  // The list of games calls the creator, and does not arrive for them.
  await page.reload();
  await expect(page.getByText("Ready to start")).toBeVisible();
  expect((await server.api<State>(`/games/${game.id}`)).absent).toHaveLength(1);
  await page.getByText("Ready to start").click();
  await expectRunning(guest, "black");

  await button(guest, "Call off").click();
  await expectAccessible(guest);
  await button(guest, "Call it off").click();
  await expectTitle(page, "Called off");
  await expect(promptOf(page)).toContainText("White called the game off.");
  const late = await newDevice();
  await late.goto(`/join/${game.id}#code`);
  await expect(late.getByRole("heading", { name: "This game was called off" })).toBeVisible();
});

test("a pause needs consent, and an offer of a rematch can be withdrawn", async ({ page, server, newDevice }) => {
  const game = await server.createGame(TIMED);
  await openGame(page, game, [game.seats[0]]);
  const white = await sit(newDevice, game, 1);
  await button(page, "Pause").click();
  await expect(promptOf(page)).toContainText("Waiting for White to agree to the pause.");
  await expectRunning(page, "black");
  await button(white, "Decline").click();
  await expect(button(page, "Withdraw")).toBeHidden();
  await button(white, "Pause").click();
  await expect(promptOf(page)).toContainText("White asks to pause the clocks.");
  await expectAccessible(page);
  await button(page, "Agree").click();
  await expectRunning(white);
  await button(white, "Resume").click();
  await expectRunning(page, "black");

  await resign(page);
  await button(page, "Rematch").click();
  await expect(button(white, "Accept rematch")).toBeVisible();
  await button(page, "Withdraw offer").click();
  await expect(button(white, "Rematch")).toBeVisible();
});

test("counting, and each turn after a dispute, shows a time of its own", async ({ page, server }) => {
  const game = await server.createGame({ ...TIMED, setup: { black: ["C1", "C2", "C3", "C4", "C5"] } });
  const white = (action: Parameters<typeof server.act>[2]) => server.act(game.id, game.seats[1]?.token, action);
  await openGame(page, game, [game.seats[0]]);
  await pass(page);
  await expectTitle(page, "Waiting for White");
  await white({ do: "pass" });
  await accept(page);
  await expect(promptOf(page)).toContainText("Waiting for White to accept.");
  await expect(page.getByRole("timer", { name: "Time to agree" })).toHaveText(/^[12]:\d\d$/);
  await expectRunning(page);
  await expectAccessible(page);
  await white({ do: "dispute" });
  await expect(page.getByRole("timer", { name: "Time for this turn" })).toBeVisible();
  await expectRunning(page);
});

test("a reissued seat says that it changed hands, and a stranger's is not offered", async ({ page, server }) => {
  const seats: NewGame["seats"] = [
    { color: "white", kind: "invited" },
    { color: "red", kind: "open" },
  ];
  const game = await server.createGame({ ...TIMED, colors: 3, seats });
  const claim = (code?: string) => server.api<Claimed>(`/games/${game.id}/claims`, { code, name: "Guest" });
  await claim(game.seats[1]?.invitation?.code);
  const red = await claim();
  await openGame(page, game, [game.seats[0]]);
  await button(page, "Seats and links").click();
  await expect(button(page, "Reissue")).toHaveCount(1);
  await button(page, "Reissue").click();
  await button(page, "Reissue the seat").click();
  const link = await page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Withdraw this link").click();
  await expect(button(page, "Make a new invitation")).toBeVisible();
  await expect(claim(link.replace(/.*#/, ""))).rejects.toThrow("withdrawn");
  await page.keyboard.press("Escape");

  const { code } = await server.api<{ code: string }>(
    `/games/${game.id}/invitations`,
    { seat: WHITE },
    game.host_token,
  );
  for (const { token } of [await claim(code), red]) await server.act(game.id, token, { do: "resign" });
  await expect(cardOf(page, "white")).toContainText("seat changed hands");
  await expect(promptOf(page)).toContainText("White’s seat changed hands during this game");
  await page.goto("/games");
  await expect(page.getByText("Guest (seat changed hands)")).toBeVisible();
});

test("at one device only the bidder's clock runs, and a double click undoes one turn", async ({ page, server }) => {
  await openGame(page, await server.createGame({ ...TIMED, rules: "bid" }));
  for (const [color, amount] of [
    ["black", "9"],
    ["white", "3"],
  ] as const) {
    await expectRunning(page, color);
    await promptOf(page).getByRole("button").click();
    await bid(page, amount);
  }
  for (const point of ["C3", "B2", "D4"]) {
    await play(page, point);
    await expectStone(page, point, point === "B2" ? "white" : "black");
  }
  // The second click comes once the first undo has been made, as it does on a fast connection.
  await button(page, "Undo").click();
  await expectStone(page, "D4", null);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await play(page, "D2");
  await expectStone(page, "D2", "black");
  await expectStone(page, "B2", "white");
});

test("Fischer time can be given a cap", async ({ page, server }) => {
  await page.goto("/new");
  await page.getByLabel("Time control").selectOption("fischer");
  await page.getByLabel("Cap, minutes").fill("15");
  await expect(page.getByText("10 min + 10 s a move, up to 15 min")).toBeVisible();
  await page.getByRole("button", { name: /^Start/ }).click();
  await page.waitForURL(/\/game\//);
  const { clock } = await server.api<Setup>(`/games/${page.url().replace(/.*\//, "")}/setup`);
  expect(clock).toEqual({ kind: "fischer", main: 600, increment: 10, cap: 900 });
});
