import { readFile } from "node:fs/promises";
import { clickPoint, expectStone } from "./board";
import {
  accept,
  bid,
  bidField,
  button,
  cardOf,
  expectTitle,
  newsOf,
  pass,
  passButton,
  play,
  promptOf,
  showPanel,
} from "./game";
import { expect, expectAccessible, openGame, test } from "./harness";

test("a whole game of Bid Go between two browsers, from the invitation to the count", async ({
  page: black,
  newDevice,
  server,
}) => {
  const game = await server.createGame({ rules: "bid", board: "3", seats: [{ color: "white", kind: "invited" }] });
  await openGame(black, game);
  await expectTitle(black, "Waiting for White to join");
  await expectAccessible(black);
  const white = await newDevice();
  await white.goto(await black.getByRole("textbox", { name: "Link" }).inputValue());
  await button(white, "Join the game").click();

  await test.step("round 1", async () => {
    await bid(black, "19");
    await expect(promptOf(black)).toContainText("The highest bid is 18.");
    await expect(promptOf(black)).toContainText("never rises again");
    await expectAccessible(black);
    await bid(black, "6");
    await expect(promptOf(black)).toContainText("Your sealed bid 6");
    await expect(cardOf(white, "black")).toContainText("Has bid");
    await bid(white, "3");
    const opening = white.getByRole("group", { name: "The bids are open" });
    await expect(opening.getByRole("listitem")).toHaveText([/Black\s*6/, /White\s*3/, /Temperature\s*4\.5/]);
    await expect(promptOf(black)).toContainText("you must play a stone");
    await expect(passButton(black)).toBeDisabled();
    await expect(black).toHaveTitle(/Your turn/);
    await expect(white).not.toHaveTitle(/Your turn/);
    await play(black, "B2");
    await expect(passButton(white)).toHaveText("Pass (+4.5)");
    await expectAccessible(white);
    await pass(white);
    await pass(black);
    await expect(promptOf(white)).toContainText("Black passed (+4.5). A pass now stops the round.");
    await pass(white);
    await expect(promptOf(black)).toContainText("White’s second pass stopped the round.");
    await expect(cardOf(black, "white")).toContainText("Income 9");
  });

  await test.step("round 2, in which White's second pass is made for it", async () => {
    await bid(black, "1");
    await bid(white, "1,0");
    await play(white, "A1");
    await play(black, "A2");
    await white.getByRole("checkbox", { name: "Pass again if they pass" }).check();
    await pass(white);
    await pass(black);
    await expect(await showPanel(black, "Rounds")).toContainText("The referee passed for Black to even the turns.");
  });

  await test.step("round 3", async () => {
    await bid(black, "0");
    await bid(white, "−1");
    await expect(passButton(black)).toHaveText("Pass (−0.5)");
    await white.getByRole("checkbox").uncheck();
    for (const page of [black, white, black]) await pass(page);
  });

  await test.step("the count", async () => {
    const dead = white.getByRole("row", { name: "Dead stones" });
    await expectTitle(white, "Is this count right?");
    if ((await dead.count()) === 0) await clickPoint(white, "A1");
    await accept(black);
    await expect(cardOf(white, "black")).toContainText("Accepts");
    // Another mark voids the acceptance.
    await clickPoint(white, "A1");
    await expect(dead).toBeHidden();
    await expectTitle(black, "Is this count right?");
    await expect(promptOf(black)).toContainText("The marks were changed.");
    await expect(newsOf(black)).toContainText("The marks were changed.");
    await expect(promptOf(white)).not.toContainText("The marks were changed.");
    await clickPoint(white, "A1");
    await expect(dead).toBeVisible();
    await expectAccessible(white);
    await accept(white);
    await expectTitle(black, "Black wins by 3.5");
    await expect(black.getByRole("row", { name: "Score" }).getByRole("cell")).toHaveText(["12.5", "9"]);
    await expect((await showPanel(black, "Rounds")).getByRole("listitem")).toHaveCount(3);
    await expectAccessible(black);
  });

  const [download] = await Promise.all([black.waitForEvent("download"), button(black, "Download SGF").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("RE[B+3.5]");
});

test("a game against the computer, with a hint, to its count", async ({ page, server }) => {
  const seats = [{ color: "white", kind: "computer", level: 1 } as const];
  await openGame(page, await server.createGame({ rules: "bid", board: "4", bid_step: "0.5", hints: true, seats }));
  await button(page, "Hint").click();
  await expect(promptOf(page)).toContainText(/would bid \d/);
  await button(page, "Estimate").click();
  await expect(promptOf(page)).toContainText(/ahead|behind|even/);

  // The lowest bid and a pass at each turn: the computer has no cause to resign.
  const acceptance = button(page, /^Accept: /);
  const next = bidField(page)
    .or(page.getByRole("button", { name: /^Pass/, disabled: false }))
    .or(acceptance);
  await next.waitFor();
  while (!(await acceptance.isVisible())) {
    if (await bidField(page).isVisible()) await bid(page, "-1");
    else await pass(page);
    await next.waitFor();
  }
  await accept(page);
  await expectTitle(page, /wins by \d|A draw/);
  await expect(page.getByRole("table", { name: "The count" })).toBeVisible();
  await button(page, "Rematch").click();
  await expect(cardOf(page, "white")).toContainText("you");
});

test("two seats at one device bid behind a curtain, and leave no trace", async ({ page, server }) => {
  await openGame(page, await server.createGame({ rules: "bid", board: "5" }));
  await button(page, "I am Black").click();
  await bid(page, "17,37");
  await expectTitle(page, "Hand the device to White");
  await expectAccessible(page);
  await button(page, "I am White").click();
  await expect(bidField(page)).toHaveValue("");
  await page.keyboard.press("Control+z");
  await expect(bidField(page)).toHaveValue("");
  expect(await page.content()).not.toMatch(/17[.,]37/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("17.37");
  await bid(page, "6½");
  await expect(page.getByRole("group", { name: "The bids are open" })).toContainText("11.935");

  await play(page, "C3");
  await expectTitle(page, "White to play");
  await play(page, "B2");
  await expectTitle(page, "Black to play");
  await button(page, "Undo").click();
  await expectStone(page, "B2", null);
  await expectStone(page, "C3", "black");
  await expectTitle(page, "White to play");
});

test("an auction sells each play", async ({ page, server }) => {
  const game = await server.createGame({ rules: "bid", bidding: "auction", board: "5" });
  await openGame(page, game, [game.seats[0]]);
  await server.act(game.id, game.seats[1]?.token, { do: "bid", amount: "2" });
  await bid(page, "4");
  await expect(promptOf(page)).toContainText("Black buys the play.");
  await play(page, "C3");
  await expect(promptOf(page)).toContainText("The last play was sold for 3.");
  await expect(cardOf(page, "white")).toContainText("Income 3");
});
