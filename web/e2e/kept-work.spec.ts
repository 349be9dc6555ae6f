// Unfinished work outlasts a reload, Back and a visit to another page.

import type { Page } from "@playwright/test";
import { clickPoint, expectStone } from "./board";
import { bid, bidField, showPanel } from "./game";
import { expect, openGame, test } from "./harness";
import { press } from "./lobby";
import { paste } from "./records";

/** White's stone at A3 is dead. */
const WALLS =
  "(;SZ[5]KM[0.5]RU[Japanese];B[ba];W[da];B[bb];W[db];B[bc];W[dc];B[bd];W[dd];B[be];W[de];B[ca];W[ac];B[];W[])";

async function checkEachReturn(page: Page, check: () => Promise<void>): Promise<void> {
  await check();
  await page.reload();
  await check();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await page.goBack();
  await check();
}

test("corrected dead stones hold under Count and side by side", async ({ page }) => {
  const deadRow = page.getByRole("row", { name: "Dead stones" });
  await paste(page, WALLS);
  await page.getByRole("radio", { name: "Count" }).check();
  await expect(deadRow).toBeVisible();
  await page.getByLabel("Count by").selectOption("korean");
  await clickPoint(page, "A3");
  await checkEachReturn(page, async () => {
    await expect(page.getByRole("row", { name: "Score" })).toBeVisible();
    await expect(deadRow).toHaveCount(0);
    await expect(page.getByLabel("Count by")).toHaveValue("korean");
  });
  await page.getByRole("link", { name: "All rules side by side" }).click();
  await checkEachReturn(page, () => expect(page.getByText("It is counted with no dead stones")).toBeVisible());
  await clickPoint(page, "D3");
  await expect(page.getByText("It is counted with 5 dead stones")).toBeVisible();
  await page.goBack();
  await expect(deadRow).toHaveText("Dead stones0−5");
  await press(page, "Reset the dead stones");
  await page.reload();
  await expect(deadRow).toHaveText("Dead stones0−1");
});

test("table mode keeps its form, an unsealed bid and the figures of the count", async ({ page }) => {
  await page.goto("/table");
  await page.getByLabel("White’s name").fill("Guest");
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Size").fill("15");
  await page.getByText("More settings").click();
  await page.getByLabel("Komi for White").fill("2");
  await checkEachReturn(page, async () => {
    await expect(page.getByLabel("White’s name")).toHaveValue("Guest");
    await expect(page.getByLabel("Size")).toHaveValue("15");
    await expect(page.getByRole("textbox", { name: "Komi for White" })).toHaveValue("2");
  });
  await press(page, "Start the game");
  await press(page, "I am Black");
  await bidField(page).fill("-0.5");
  await page.reload();
  await press(page, "I am Black");
  await expect(bidField(page)).toHaveValue("-0.5");
  await press(page, "Seal bid");
  await press(page, "I am Guest");
  await expect(bidField(page)).toHaveValue("");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("-0.5");
  await bid(page, "0");
  for (const name of ["Guest", "Black", "Guest"]) {
    await expect(page.locator(".wooden-turn h2")).toContainText(name);
    await press(page, /^Pass/);
  }
  await page.getByLabel("Territory, Black").fill("41");
  await page.getByLabel("Own stones lost, White").fill("6");
  await checkEachReturn(page, async () => {
    await expect(page.getByLabel("Territory, Black")).toHaveValue("41");
    await expect(page.getByLabel("Own stones lost, White")).toHaveValue("6");
  });
});

test("the lesson goes on where it was, until it is started again", async ({ page }) => {
  await page.goto("/learn");
  await press(page, "Start the lesson");
  await bidField(page).fill("3");
  await checkEachReturn(page, () => expect(bidField(page)).toHaveValue("3"));
  await press(page, "Seal bid");
  await expect(page.getByRole("heading", { name: "You start, so you must play" })).toBeVisible();
  await clickPoint(page, "E7");
  await expectStone(page, "E7", "black");
  await checkEachReturn(page, () => expect(page.getByText("The play at y is worth 1, but a pass")).toBeVisible());
  await press(page, "Start again");
  await checkEachReturn(page, () => expect(bidField(page)).toHaveValue(""));
  await expectStone(page, "E7", null);
});

test("the editor survives a reload and Back, and a refused set-up can be mended", async ({ page }) => {
  const editor = page.getByRole("dialog");
  await page.goto("/");
  await page.getByRole("link", { name: "New game" }).click();
  await press(page, "Holes and stones");
  for (const point of ["J8", "H9"]) await clickPoint(editor, point);
  await editor.getByLabel("White").check();
  await clickPoint(editor, "J9");
  await page.reload();
  await expect(editor.locator(".field-error")).toContainText("libert");
  await expectStone(editor, "J9", "white");
  await clickPoint(editor, "C3");
  await page.goBack();
  await expect(editor).toHaveCount(0);
  await checkEachReturn(page, () => expect(page.getByText("3 holes and 1 stone")).toBeVisible());
  await expect(page.getByRole("alert")).toContainText("libert");
  await press(page, "Holes and stones");
  await clickPoint(editor, "H9");
  await press(page, "Done");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("2 holes and 1 stone")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("an unsent message and a pasted record are kept", async ({ page, server }) => {
  await openGame(page, await server.createGame({ board: "5" }));
  await showPanel(page, "Chat");
  await page.getByRole("textbox", { name: "Message" }).fill("Half a thought");
  await page.reload();
  await showPanel(page, "Chat");
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue("Half a thought");
  await page.goto("/records");
  await page.getByLabel("Or paste SGF").fill(WALLS);
  await checkEachReturn(page, () => expect(page.getByLabel("Or paste SGF")).toHaveValue(WALLS));
});
