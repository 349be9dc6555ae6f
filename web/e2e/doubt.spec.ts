import type { Page } from "@playwright/test";
import { accept, button, expectTitle, pass, sit } from "./game";
import { expect, expectAccessible, test } from "./harness";
import { paste } from "./records";

// White's only group is a bent four in the corner, which under Chinese rules depends on the ko threats.
const BLACK = "A4 B4 C4 F4 H4 F3 G3 H3 C2 D2 E2 F2 H2 A1 B1 C1 D1 E1 F1 G1 H1".split(" ");
const WHITE = "A2 B2 B3 C3 D3 E3 E4".split(" ");
const RECORD = "(;SZ[8:4]RU[Chinese]KM[0.5]AB[aa:ca][fa][ha][fb:hb][cc:fc][hc][ad:hd]AW[ea][bb:eb][ac][bc])";
const QUESTION = "Are White’s 7 stones at A2 alive or dead? The computer is not sure. This count says dead.";

const questionOf = (page: Page) => page.getByRole("group", { name: "Groups in doubt" });

test("each player is asked about a group in doubt, and an answer marks it for both", async ({ newDevice, server }) => {
  const setup = { black: BLACK, white: WHITE };
  const game = await server.createGame({ board: "8x4", rules: "chinese", komi: "0.5", setup });
  const [black, white] = [await sit(newDevice, game, 0), await sit(newDevice, game, 1)];
  await pass(black);
  await expectTitle(white, /Your turn|passed/);
  await pass(white);
  await expect(questionOf(white)).toContainText(QUESTION);
  await expect(button(white, "Accept: Black wins by 31.5")).toBeVisible();
  await expectAccessible(white);
  await button(questionOf(white), "Alive").click();
  await expect(questionOf(white)).toBeHidden();
  await expect(questionOf(black)).toContainText("This count says alive.");
  await expect(button(black, "Accept: Black wins by 15.5")).toBeVisible();
  await accept(white);
  await expect(questionOf(black)).toBeVisible();
});

test("the count of a record asks about a group in doubt, where the rules leave it so", async ({ page }) => {
  const result = page.getByRole("heading", { level: 2 });
  await paste(page, RECORD);
  await page.getByRole("radio", { name: "Count" }).check();
  await expect(questionOf(page)).toContainText(QUESTION);
  await expectAccessible(page);
  await page.getByLabel("Count by").selectOption("japanese");
  await expect(questionOf(page)).toBeHidden();
  await page.getByLabel("Count by").selectOption("chinese");
  await expect(result).toHaveText("Black wins by 31.5");
  await button(questionOf(page), "Alive").click();
  await expect(result).toHaveText("Black wins by 15.5");
  await expect(questionOf(page)).toBeHidden();
});
