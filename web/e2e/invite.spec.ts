import type { Page, Route } from "@playwright/test";
import type { State } from "../src/api/types";
import { expectStone, playPoint } from "./board";
import { expect, expectAccessible, openGame, PHONE, test } from "./harness";
import { gameAt, gameIdOf, MARKUP, press, rowsUnder, shownLink } from "./lobby";
import type { Server } from "./server";

const JOIN = "Join the game";

async function inviteFriend(page: Page): Promise<string> {
  await page.goto("/");
  await press(page, "Invite a friend");
  await press(page, "Get the link");
  await gameIdOf(page);
  return shownLink(page);
}

async function invitedGame(server: Server) {
  const game = await server.createGame({
    board: "9",
    seats: [
      { color: "black", kind: "own", name: MARKUP },
      { color: "white", kind: "invited" },
    ],
  });
  return { game, link: game.seats[1]?.invitation?.url ?? "" };
}

const openSeats = (page: Page) => press(page, "Seats and links");

test("a friend joins by a link, which works once", async ({ page, server, newDevice }) => {
  const { game, link } = await invitedGame(server);
  await page.goto(`${link}).`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${MARKUP} invites you to play`);
  expect(page.url()).toBe(`${server.url}/join/${game.id}`);
  await page.reload();
  await page.getByLabel("Your name").fill(" Guest ");
  await expectAccessible(page);
  await press(page, JOIN);
  expect((await gameAt(page, server)).state.seats[1]).toMatchObject({ taken: true, name: "Guest" });

  await page.goto(link);
  expect(await gameIdOf(page)).toBe(game.id);

  const late = await newDevice();
  await late.goto(link);
  await press(late, "Continue on this device");
  await expect(late.getByRole("heading", { name: "This invitation does not work" })).toBeVisible();
  await expectAccessible(late);
});

test("a link that is cut short is explained, and the whole one still works", async ({ page, server }) => {
  const { link } = await invitedGame(server);
  await page.goto(link.replace(/#.*/, ""));
  await expect(page.getByRole("heading", { name: "This link has no invitation in it" })).toBeVisible();
  await page.goto(link.slice(0, -3));
  await press(page, JOIN);
  await expect(page.getByRole("heading", { name: "This invitation does not work" })).toBeVisible();
  await page.goto(link);
  await press(page, JOIN);
  expect((await gameAt(page, server)).state.started).toBe(true);
});

test("a claim whose answer is lost can be made again, even after a reload", async ({ page, server }) => {
  const { game, link } = await invitedGame(server);
  await server.act(game.id, game.seats[0]?.token, { do: "play", point: "E5" });
  const loseAnswer = async (route: Route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/claims", loseAnswer, { times: 1 });
  await page.goto(link);
  await press(page, JOIN);
  await expect(page.getByRole("alert")).toContainText("The server does not answer");
  expect((await server.api<State>(`/games/${game.id}`)).started).toBe(true);
  await page.reload();
  await press(page, "Continue on this device");
  await gameIdOf(page);
  await page.goto("/games");
  await expect(rowsUnder(page, "Your turn")).toContainText([`${MARKUP} v You`]);
});

test("opening one's own link does not use it up", async ({ page, server }) => {
  await page.goto(await inviteFriend(page));
  await expect(page.getByRole("heading", { name: "This is your own invitation" })).toBeVisible();
  await expect(page.getByText("This link works only on this machine")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back to my game" }).click();
  expect((await gameAt(page, server)).state.started).toBe(false);
});

test("a link is copied without the clipboard of HTTPS, and follows the server's address", async ({ page, server }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const link = await inviteFriend(page);
  await expect(page.getByText("anygo serve --lan")).toBeVisible();
  await press(page, "Copy link");
  await press(page, "Preferences");
  await page.getByLabel("Your name").evaluate((field) => field.removeAttribute("maxlength"));
  await page.getByLabel("Your name").press("ControlOrMeta+v");
  await expect(page.getByLabel("Your name")).toHaveValue(link);

  try {
    await server.restart(["--public-url", "https://go.example"]);
    await page.reload();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    expect(await shownLink(page)).toBe(link.replace(server.url, "https://go.example"));
    await expect(page.getByText("only on this machine")).toHaveCount(0);
  } finally {
    await server.restart();
  }
});

test("a seat moves to a phone with the creator's powers, and the first device lets go", async ({
  page,
  server,
  newDevice,
}) => {
  const { game, link } = await invitedGame(server);
  await server.api(`/games/${game.id}/claims`, { code: link.replace(/.*#/, "") });
  await openGame(page, game, [game.seats[0]]);
  await openSeats(page);
  await expect(page.getByRole("dialog")).toContainText(MARKUP);
  await expectAccessible(page);
  await press(page, "Move to another device");
  const moving = await shownLink(page);
  await page.goto("/healthz");

  const phone = await newDevice(PHONE);
  await phone.goto(moving);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Move your seat to this device");
  await press(phone, "Continue on this device");
  expect((await gameAt(phone, server)).state.seats[0]?.name).toBe(MARKUP);
  await phone.goto("/");
  await expect(rowsUnder(phone, "Your turn")).toContainText(["You v White"]);
  await expect(server.act(game.id, game.host_token, { do: "pause" })).rejects.toThrow("401");

  await page.goto("/games");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
});

test("inviting a friend asks for a name once, and the invitation bears it", async ({ page, server, newDevice }) => {
  await page.goto("/");
  await press(page, "Invite a friend");
  await expect(page.getByLabel("Your name")).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel("Your name").fill("Host");
  await page.keyboard.press("Enter");
  await gameIdOf(page);
  const guest = await newDevice();
  await guest.goto(await shownLink(page));
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Host invites you to play");
  await page.goto("/");
  await press(page, "Invite a friend");
  expect((await gameAt(page, server)).state.seats[0]?.name).toBe("Host");
});

test("an unused invitation goes along with the creator's seat", async ({ page, server, newDevice }) => {
  const link = await inviteFriend(page);
  await openSeats(page);
  await press(page, "Move to another device");
  const phone = await newDevice(PHONE);
  await phone.goto(await shownLink(page));
  await phone.reload();
  await press(phone, "Continue on this device");
  expect((await gameAt(phone, server)).state.seats[1]?.taken).toBe(false);
  expect(await shownLink(phone)).toBe(link);
  const guest = await newDevice();
  await guest.goto(link);
  await press(guest, JOIN);
  await expect(phone.getByRole("textbox", { name: "Link" })).toHaveCount(0);
});

test("the referee joins by a link, sees every stone, and moves to another device", async ({ page, newDevice }) => {
  await page.goto("/new?variant=go-9");
  await page.getByLabel("Phantom").check();
  await page.getByLabel("Invite a human referee").check();
  await press(page, "Start the game");
  const referee = await newDevice();
  await referee.goto(await shownLink(page));
  await referee.reload();
  await expect(referee.getByRole("heading", { level: 1 })).toHaveText("You are invited to referee");
  await press(referee, "Join as the referee");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  await playPoint(page, "E5");
  await expectStone(referee, "E5", "black");
  await openSeats(page);
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toHaveText("RefereePresent");

  await openSeats(referee);
  await press(referee, "Move to another device");
  const other = await newDevice();
  await other.goto(await shownLink(referee));
  await press(other, "Continue on this device");
  await expect(referee.getByRole("dialog")).toContainText("The link has been opened");
  await expect(referee.getByRole("textbox", { name: "Link" })).toHaveCount(0);
});

test("the creator reissues a lost seat", async ({ page, server, newDevice }) => {
  const { game, link } = await invitedGame(server);
  const lost = await server.api<{ token: string }>(`/games/${game.id}/claims`, { code: link.replace(/.*#/, "") });
  await openGame(page, game, [game.seats[0]]);
  await openSeats(page);
  await press(page, "Reissue");
  await press(page, "Reissue the seat");
  await expect(page.getByRole("dialog")).toContainText("Invite a player for White");
  const guest = await newDevice();
  await guest.goto(await shownLink(page));
  await press(guest, JOIN);
  expect((await gameAt(guest, server)).state.started).toBe(true);
  await expect(server.act(game.id, lost.token, { do: "resign" })).rejects.toThrow("401");
});
