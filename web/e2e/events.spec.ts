import type { Page } from "@playwright/test";
import type { Setup } from "../src/api/types";
import { expectStone } from "./board";
import { boardRow, deskOf, enter, ownPartOf, RemoteEvent, show } from "./events";
import { bidField, button, expectTitle, play } from "./game";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { shownLink } from "./lobby";

const dialogOf = (page: Page) => page.getByRole("dialog");

async function fillForm(page: Page) {
  await page.goto("/event");
  await page.getByLabel("Name of the event").fill("Club night");
}

async function fromMore(page: Page, name: string) {
  await button(deskOf(page), "More").click();
  await button(dialogOf(page), name).click();
}

async function openList(page: Page) {
  await button(page, "Add entrants").click();
  await page.getByRole("radio", { name: "A list" }).check();
}

async function addList(page: Page, ...lines: string[]) {
  await openList(page);
  await page.getByLabel("One on each line").fill(lines.join("\n"));
  await button(page, "Add").click();
  await expect(dialogOf(page)).toHaveCount(0);
}

test("the form sets all the terms, and changes only what is touched", async ({ page, server }) => {
  await page.goto("/event");
  await button(page, "Create the event").click();
  await expect(page.getByLabel("Name of the event")).toBeFocused();
  await page.getByLabel("Name of the event").fill("Open");
  await page.getByRole("radio", { name: "McMahon" }).check();
  await page.getByText("Handicaps, ratings and more").click();
  await page.getByRole("radio", { name: "By rank" }).check();
  await expect(page.getByLabel("Each step is")).toHaveValue("points");
  await page.getByRole("radio", { name: "19×19" }).check();
  await expect(page.getByLabel("Each step is")).toHaveValue("stones");
  await page.getByLabel("Bar", { exact: true }).selectOption("20k");
  await page.getByLabel("Floor").selectOption("10k");
  await page.getByLabel("Other settings for one round").selectOption("Round 1");
  const first = page.getByRole("region", { name: "Round 1" });
  await first.getByRole("radio", { name: "13×13" }).check();
  await first.getByRole("combobox", { name: /clock|time/i }).selectOption("none");
  await button(page, "Create the event").click();
  await expect(page.getByRole("alert")).toHaveText("The floor cannot be a higher rank than the bar.");
  await expectAccessible(page);
  await page.getByLabel("Bar", { exact: true }).selectOption("1d");
  const event = await RemoteEvent.create(page, server);
  const { version, ...created } = await event.view();
  expect(created).toMatchObject({
    settings: { board: "19", rules: "bid" },
    round_settings: { 1: { board: "13", clock: null } },
    handicap: { by: "rank", ranks_a_step: 1, ceiling: 9 },
    bar: "1d",
    floor: "10k",
  });

  await fromMore(page, "Change the terms");
  await page.getByLabel("Rounds", { exact: true }).selectOption("5");
  await button(page, "Save the terms").click();
  await expect(page.getByText("5 rounds")).toBeVisible();
  expect(await event.view()).toEqual({ ...created, version: version + 1, rounds: 5, planned_rounds: 5 });

  await event.enter({ name: "Player 1", rank: "2k" });
  await event.enter({ name: "Player 2", rank: "6k" });
  await button(page, "Pair round 1").click();
  await expect(page.getByLabel("Handicap at board 1")).toHaveValue("4");
  await expect(dialogOf(page)).toContainText("Their scores differ by 4.");
  await button(page, "Start round 1").click();
  await expect(boardRow(page, 1)).toContainText("4 stones");
  // The draft shows the same row, before the round has begun.
  await expect.poll(async () => (await event.boards())[0]?.game).toBeTruthy();
  const setup = await server.api<Setup>(`/games/${(await event.boardOf("Player 1")).game ?? ""}/setup`);
  expect([setup.geometry.names.length, setup.settings.handicap, setup.clock]).toEqual([169, 4, null]);
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your events" }).getByRole("link")).toHaveText("Open");
});

test("an organiser enters people, hands out links and changes a proposal", async ({ page, newDevice, server }) => {
  await fillForm(page);
  const event = await RemoteEvent.create(page, server);
  await openList(page);
  const load = (text: string) =>
    page
      .getByLabel("Or load a CSV file")
      .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await load("Name;Rank\nJoueur numéro 1;3k\nPlayer 2;strong\n");
  await expect(page.getByRole("alert")).toHaveText(/^Line 3: “strong” is no rank.*Nobody was added\.$/);
  await load("Name;Rank\nJoueur numéro 1;3k\nPlayer 2;4k\n");
  await expect(page.getByRole("list", { name: "Entrants" })).toContainText("Joueur numéro 1");
  await addList(page, "Player 3 5k", "Player 4 6k", "Player 5 7k", "Player 6 8k");
  await button(page, "Edit Player 6").click();
  await button(page, "Remove").click();
  await expect(page.getByRole("heading", { name: "5 entrants", exact: true })).toBeVisible();

  const phone = await newDevice(PHONE);
  await button(page, "Edit Player 2").click();
  await button(page, "Link for their phone").click();
  await phone.goto(await shownLink(page));
  await button(phone, "Accept").click();
  await expect(ownPartOf(phone)).toContainText("You are in, Player 2");
  await expect(deskOf(phone)).toHaveCount(0);
  await button(phone, "Sit out").click();
  await expect(deskOf(page)).toContainText("4 entrants to pair");
  await button(phone, "Come back").click();
  await button(page, "Make an organiser").click();
  await button(page, "Make an organiser").click();
  await expect(deskOf(phone)).toBeVisible();

  const guest = await newDevice();
  await fromMore(page, "Close entries");
  await guest.goto(event.path);
  await expect(guest.getByText("Entries are closed.")).toBeVisible();
  await fromMore(page, "Add an organiser");
  await guest.goto(await shownLink(page));
  await button(guest, "Accept").click();

  await button(guest, "Pair round 1").click();
  await expect(guest.getByRole("group", { name: "Byes" })).toContainText("Player 5");
  await guest.getByText("Is anybody absent?").click();
  await guest.getByRole("checkbox", { name: "Player 4" }).check();
  await expect(guest.getByRole("group", { name: "Byes" })).toHaveCount(0);
  await button(guest, "Give Player 4 a bye").click();
  await button(guest, /^Player 4/).click();
  await button(guest, /^(Black|White) Player 2/).click();
  await button(guest, "Start round 1").click();
  await expect(ownPartOf(phone)).toContainText("You have a bye in round 1");
  const { board } = await event.boardOf("Player 4");
  await button(guest, `Result and clocks of board ${board}`).click();
  await guest.getByLabel("By forfeit").check();
  await button(guest, "Player 4 wins").click();
  await expect(boardRow(phone, board)).toContainText("Player 4 wins by forfeit");

  await guest.emulateMedia({ media: "print" });
  await expect(boardRow(guest, board)).toBeVisible();
  await expect(guest.getByRole("button")).toHaveCount(0);
  await guest.emulateMedia({ media: "screen" });
  await fromMore(guest, "Take back round 1");
  await button(dialogOf(guest), "Take back round 1").click();
  await expect(button(phone, "Pair round 1")).toBeVisible();
});

test("a game waits for the organiser's clocks, and ends with the organiser's result", async ({
  page,
  newDevice,
  server,
}) => {
  await fillForm(page);
  const event = await RemoteEvent.create(page, server);
  const phone = await newDevice(PHONE);
  await phone.goto(event.path);
  await enter(phone, "Player 1", "5k");
  await event.enter({ name: "Player 2" });
  await button(page, "Pair round 1").click();
  await page.getByLabel("Start with the clocks paused").check();
  await button(page, "Start round 1").click();
  await expectTitle(phone, "Paused by an organiser");
  await expect(button(phone, /^(Resume|Pause|Call off|Seal bid)/)).toHaveCount(0);
  await expectAccessible(phone);
  await button(page, "Start all clocks").click();
  await expect(bidField(phone)).toBeVisible();

  // The page of the event does not send its reader straight back.
  await phone.getByRole("link", { name: "Round 1, board 1 of the event" }).click();
  await phone.getByRole("link", { name: "Go to your game" }).click();
  await button(page, "Result and clocks of board 1").click();
  await button(page, "Player 1 wins").click();
  await expectTitle(phone, "Decided by an organiser");

  await button(page, "Pair round 2").click();
  await expect(dialogOf(page)).toContainText("They have met in round 1.");
  await button(page, "Start round 2").click();
  await expect(bidField(phone)).toBeVisible();
  await button(page, "Result and clocks of board 1").click();
  await button(page, "Adjudicate").click();
  await button(page, "Adjudicate").click();
  await expect(deskOf(page)).toContainText("All results are in");
  await show(page, "Log");
  await expect(page.getByRole("list", { name: "Log" })).toContainText("had the computer count round 2, board 1.");
});

test("the wall of an organiser who plays shows no hidden stone", async ({ page, context, server }) => {
  await fillForm(page);
  await page.getByText("Rules, komi and colours").click();
  await page.locator("[name=rules]").selectOption("chinese");
  await page.getByRole("radio", { name: "Phantom" }).check();
  const event = await RemoteEvent.create(page, server);
  await event.enter({ name: "Player 2" });
  await fromMore(page, "Play in it too");
  await enter(page, "Player 1", "5k");
  await button(page, "Pair round 1").click();
  await button(page, "Start round 1").click();
  await expect(page).toHaveURL(/\/game\//);
  const board = await event.boardOf("Player 1");
  const isWhite = event.tokens.has(board.black);
  if (isWhite) await event.act(board, "black", { do: "play", point: "C3" });
  await play(page, "G7");
  await expectStone(page, "G7", isWhite ? "white" : "black");

  const wall = await context.newPage();
  const frames: string[] = [];
  wall.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  await wall.goto(`${event.path}/wall`);
  await button(wall, "Stay on this page").click();
  await button(wall, "Next page").click();
  await expect(wall.getByRole("timer")).toHaveCount(2);
  expect(frames.join()).toContain(`"you":{"role":"spectator"}`);
  expect(frames.join()).not.toMatch(/"G7"|"C3"/);
});

test("a league starts all its rounds at once", async ({ page, server }) => {
  await fillForm(page);
  await page.getByRole("radio", { name: "Round robin" }).check();
  await page.getByLabel("League").check();
  const event = await RemoteEvent.create(page, server);
  for (const name of ["Player 2", "Player 3"]) await event.enter({ name });
  await fromMore(page, "Play in it too");
  await enter(page, "Player 1", "5k");
  await button(page, "Start all rounds").click();
  await button(dialogOf(page), "Start all rounds").click();
  await expect(page.getByRole("link", { name: "Go to your game" })).toHaveCount(2);
  expect(await event.view()).toMatchObject({ clock: { kind: "days", days: 3 }, played: { length: 3 } });
});

test("a table of three colours is scored by places", async ({ page, server }) => {
  await fillForm(page);
  await page.getByText("Rules, komi and colours").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await RemoteEvent.create(page, server);
  await addList(page, "Player 1 5k", "Player 2 6k", "Player 3 7k");
  await button(page, "Pair round 1").click();
  await button(page, "Start round 1").click();
  await button(page, "Result and clocks of board 1").click();
  for (const [index, place] of ["3", "1", "2"].entries())
    await page.getByLabel(`Place of Player ${index + 1}`).selectOption(place);
  await button(page, "Save the places").click();
  await expect(boardRow(page, 1)).toContainText("1. Player 2, 2. Player 3, 3. Player 1");
  await show(page, "Standings");
  await expect(page.locator("td.score")).toHaveText(["1", "½", "0"]);
  await expect(page.getByRole("link", { name: "EGF table" })).toHaveCount(0);
});
