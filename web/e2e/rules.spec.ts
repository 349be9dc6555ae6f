import type { Page } from "@playwright/test";
import { clickPoint, expectStone } from "./board";
import { expect, expectAccessible, PHONE, test } from "./harness";

/** Black has played one stone more, and White's stone on A3 is marked dead. */
const CLOSE_GAME =
  "(;SZ[5]RU[Japanese]KM[1.5]PB[Host]PW[Guest];B[ba];W[da];B[bb];W[db];B[bc];W[dc];B[bd];W[dd];B[be];W[de]" +
  ";B[ca];W[ce];B[cb];W[ac];B[cc];W[];B[]TB[aa:ae]TW[ea:ee])";

const giving = (page: Page, result: string) => page.getByRole("group", { name: result, exact: true }).locator("label");
const widthOf = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);

test("the rules page has the referee's verdicts, and both tables", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Compare the rules/ }).click();
  await expect(page.getByRole("row", { name: /^Japanese/ })).toContainText("Territory6.5Basic ko");
  await expect(page.getByRole("article")).toHaveCount(8);

  const suicide = page.getByRole("article", { name: "Suicide" });
  await expect(suicide.locator(".allowed")).toHaveText("Black A1 is allowedNew Zealand · Ing · Tromp–Taylor");
  await expect(suicide.getByRole("img")).toHaveAccessibleName(/Black: A2, /);
  await suicide.getByRole("button", { name: "Next move" }).press("Enter");
  await expect(suicide.getByRole("img")).not.toHaveAccessibleName(/A2/);
  await expect(suicide.getByRole("button", { name: "From the start" })).toBeFocused();
  await expect(page.getByRole("article", { name: "Group tax" })).toContainText("Black wins by 2Mig Mang");

  await expect(
    page
      .getByRole("row", { name: /^Black has 184 / })
      .getByRole("cell")
      .nth(4),
  ).toHaveText("W+0.5");
  await page.getByLabel("9×9", { exact: true }).check();
  await expect(page.getByRole("row", { name: /^Black must exceed/ })).toContainText("44.25");
  await expectAccessible(page);
});

test("a record that is dropped there is compared, on a phone too", async ({ newDevice }) => {
  const page = await newDevice({ ...PHONE, viewport: { width: 320, height: 640 } });
  await page.goto("/rules");
  await expect(page.getByRole("article")).toHaveCount(8);
  expect(await widthOf(page)).toBe(320);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "close.sgf"));
    return dragged;
  }, CLOSE_GAME);
  await page.dispatchEvent("main", "drop", { dataTransfer });

  await expect(page.getByRole("heading", { name: "The rules decide who wins this game" })).toBeVisible();
  await expect(giving(page, "White wins by 0.5")).toHaveText(["Bid Go", "Japanese as played", "Korean"]);
  await expect(giving(page, "Black wins by 0.5")).toHaveCount(7);
  await expectStone(page, "A3", "white");
  await page.getByRole("button", { name: "Show on the board: Dead stones stand" }).click();
  await expect(page.getByText("In blue, under other rules: dead stones stand")).toBeVisible();
  await expect(page.locator(".lit")).toContainText("Lit: A1, A2, A3, A4, A5.");
  await page.getByRole("button", { name: "Show on the board: Stones count too" }).click();
  await expect(page.locator(".lit")).toContainText("Stones count too Black +1");
  await expect(page.getByRole("application")).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("radio", { name: "Chinese" }).check();
  await page.getByText("The count: Chinese").click();
  await expect(page.getByRole("row", { name: /^Score/ })).toHaveText("Score13.513");
  expect(await widthOf(page)).toBe(320);
  await expectAccessible(page);

  await clickPoint(page, "A3");
  await expect(page.getByText("It is counted with no dead stones")).toBeVisible();
  await expect(page.getByText("Dead stones stand")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo my marks" }).click();
  await expect(page.getByText("It is counted with 1 dead stone")).toBeVisible();
});

test("a game is compared only once it is over, whatever its board and colours", async ({ page, server }) => {
  const { id, seats } = await server.createGame({ board: "torus:3x3", colors: 3 });
  const [black, white, red] = seats.map(({ token }) => token);
  await server.act(id, black, { do: "play", point: "B2" });
  await page.goto(`/game/${id}/rules`);
  await expect(page.getByText("The game is still being played.")).toBeVisible();
  for (const token of [white, red]) await server.act(id, token, { do: "resign" });
  await page.reload();
  await expect(giving(page, "Black wins by 7")).toHaveText(["Mig Mang"]);
  await expect(page.getByRole("listitem").filter({ hasText: "pays for two eyes" })).toContainText("(Black −2)");
});
