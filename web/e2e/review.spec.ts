import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { ActionRequest } from "../src/api/types";
import { boardOf, clickPoint, expectStone } from "./board";
import { expect, expectAccessible, openGame, test } from "./harness";
import { click, paste } from "./records";

/** Black's wall has a gap at C3, and move 7 fills its own corner instead. */
const BLUNDER =
  "(;SZ[5]RU[Chinese]KM[0.5];B[cb]C[<b>Bold</b> start];W[db];B[cd];W[dd](;B[ca];W[dc];B[aa];W[cc])(;B[dc]C[A wedge]))";

/** Black's corridor on the first line is open to White's D1, and its wall has a gap at B2. */
const CORRIDOR = "(;SZ[5]RU[Japanese]AB[ad][cd][ac][cc]AW[de][dd][dc];B[cb];W[db])";

const show = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const expectReviewed = (page: Page) => expect(page.getByText("Reviewed.")).toBeVisible({ timeout: 60_000 });

/** What a screen reader is told of a point. */
async function expectTold(page: Page, point: string, fact: string) {
  await boardOf(page).pressSequentially(point);
  await expect(page.locator(".board-speech")).toContainText(new RegExp(`^${point}, .*${fact}`));
}

test("a review is stopped and resumed, finds the blunder, and shows the better play", async ({ page }) => {
  await paste(page, BLUNDER);
  // The search is held back, so that there is something to stop.
  await page.route("**/review", async (route) => {
    if (route.request().postData()?.includes("quick")) await route.continue();
  });
  await show(page, "Review");
  await expect(page.getByText("Looking for mistakes")).toBeVisible();
  await click(page, "Stop");
  const lead = page.getByRole("slider", { name: "Lead, by move" });
  await expect(lead).toHaveAttribute("aria-valuetext", /^Move 8: (Black|White) by \d/);
  await page.unroute("**/review");
  await click(page, "Resume");
  await expectReviewed(page);

  await lead.press("ArrowLeft");
  await expectStone(page, "C3", null);
  await page.getByRole("slider", { name: "Temperature, by move" }).click({ position: { x: 2, y: 20 } });
  await expectStone(page, "C4", null);
  await click(page, "Move 7, Black, A5: C3 was better");
  await expectTold(page, "C3", "best for Black");
  await expectTold(page, "E3", "likely White’s");
  await expectAccessible(page);
  await click(page, "Try it");
  await expectStone(page, "C3", "black");
  await expectStone(page, "A5", null);
});

test("variations are judged, and with comments they outlive a reload and are saved", async ({ page }) => {
  await paste(page, BLUNDER);
  await click(page, "1: Black, C4");
  await expect(page.getByRole("note")).toHaveText("<b>Bold</b> start");
  await click(page, "4: White, D2");
  await show(page, "Review");
  await page.getByRole("button", { name: "D3", exact: true }).click();
  await expect(page.getByLabel("Comment on move 1 of the variation")).toHaveValue("A wedge");
  await clickPoint(page, "D4");
  await expect(page.locator(".toast")).toContainText("D4");
  await clickPoint(page, "E3");
  await expectStone(page, "E3", "white");
  await page.getByLabel("Comment on move 2 of the variation").fill("From below [sic]");
  await clickPoint(page, "A1");
  await expectStone(page, "A1", "black");
  await click(page, "Take back its last move");
  await expectStone(page, "A1", null);
  await click(page, "Leave the variation");
  await expectStone(page, "D3", null);
  await page.getByLabel("Comment on move 4").fill("Two ways");
  await expect(page).toHaveURL(/\/4\?show=review$/);

  await page.reload();
  await expect(page.getByLabel("Comment on move 4")).toHaveValue("Two ways");
  await click(page, "D3 E3");
  await expectStone(page, "E3", "white");
  const download = page.waitForEvent("download");
  await click(page, "Save as SGF");
  const sgf = await readFile(await (await download).path(), "utf8");
  expect(sgf).toMatch(/Bold.*Two ways.*B\[dc\]\s*C\[A wedge\]\s*;W\[ec\]\s*C\[From below \[sic\\\]\]\s*\)/s);
});

test("the result of Bid Go for three leads to its bids and its bad pass", async ({ page, server }) => {
  const created = await server.createGame({ board: 5, rules: "bid", colors: 3 });
  const act = (seat: number, action: ActionRequest) => server.act(created.id, created.seats[seat]?.token, action);
  for (const [seat, amount] of [1, 0.5, 0].entries()) await act(seat, { do: "bid", amount });
  await act(0, { do: "play", point: "A1" });
  await act(1, { do: "pass" });
  await act(2, { do: "play", point: "C3" });
  for (const seat of [0, 1]) await act(seat, { do: "resign" });
  await openGame(page, created);
  await page.getByRole("link", { name: "Review" }).click();
  await expectReviewed(page);
  await page.keyboard.press("Home");
  await expect(page.getByRole("slider", { name: "Lead" })).toHaveAttribute("aria-valuetext", /Black .*White .*Red /);
  const bids = page.getByRole("table", { name: "Bids" }).getByRole("cell");
  await expect(bids).toHaveText([/^\d+\.\d$/, /^1 \(−/, /^0.5 \(−/, /^0 \(−/]);
  await expect(page.getByRole("list", { name: "Play or pass?" })).toContainText(/pass.* was worth more than 0.5/);
  await expectAccessible(page);
});

test("an open region is refused, and is valued once a variation has closed it", async ({ page }) => {
  await paste(page, CORRIDOR);
  await show(page, "Region");
  await show(page, "Marks a point");
  for (const point of ["A1", "B1", "C1"]) await clickPoint(page, point);
  await expect(page.getByRole("alert")).toContainText("B2");
  await show(page, "Plays");
  await clickPoint(page, "B2");
  await expect(page.getByRole("definition").first()).toHaveText("¾");
  await click(page, "Clear");
  await show(page, "Marks an area");
  await clickPoint(page, "A1");
  await expect(page.getByRole("definition")).toHaveText(["¾", "1¼ for Black", "2 − ½ = 1½", "1½ ÷ 2 = ¾"]);
  await expect(page.getByRole("img", { name: /^Thermograph.*meet at 1¼, at temperature ¾/ })).toBeVisible();
  await expectTold(page, "C1", "in the region, best for Black and White");
  await click(page, "1: White, C1");
  await expectStone(page, "C1", "white");
  await expectAccessible(page);
});
