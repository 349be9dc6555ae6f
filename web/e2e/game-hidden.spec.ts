import { expectStone } from "./board";
import { button, expectTitle, newsOf, pass, play, promptOf, sit } from "./game";
import { expect, expectAccessible, openGame, test } from "./harness";

test("in phantom Go each sees its own stones, and the human referee all", async ({ page, newDevice, server }) => {
  const game = await server.createGame({ board: "5", visibility: "phantom", referee: true });
  const [black, white] = [await sit(newDevice, game, 0), await sit(newDevice, game, 1)];
  await page.goto(game.referee_invitation?.url ?? "");
  await page.getByRole("main").getByRole("button").first().click();
  await expect(promptOf(page)).toContainText("You are the referee");
  await expect(promptOf(white)).toContainText("has a human referee");

  await play(black, "A1");
  await play(white, "A1");
  await expect(white.getByRole("alert")).toHaveText("A1 is not allowed; try another point.");
  await expectStone(white, "A1", null);
  await expectAccessible(white);
  await play(white, "A2");
  await expect(promptOf(black)).toContainText("White played. Atari on Black.");
  await expectStone(black, "A2", null);
  await expectStone(page, "A1", "black");
  await expectStone(page, "A2", "white");
  await play(black, "D4");
  await play(white, "B1");
  await expect(newsOf(black)).toHaveText("White played. Captured: A1. Your turn.");
  await pass(black);
  await pass(white);
  await expectStone(white, "D4", "black");
});

test("phantom Go at one device goes through the curtain, after a reload too", async ({ page, server }) => {
  await openGame(page, await server.createGame({ board: "5", visibility: "phantom" }));
  await button(page, "I am Black").click();
  await play(page, "D4");
  await expectTitle(page, "Hand the device to White");
  await expectStone(page, "D4", null);
  expect(await page.locator(".game").textContent()).not.toContain("played D4");
  await button(page, "I am White").click();
  await play(page, "B2");
  await expectTitle(page, "Hand the device to Black");
  await page.reload();
  await expectTitle(page, "Hand the device to Black");
  await expectStone(page, "D4", null);
  await button(page, "I am Black").click();
  await expectStone(page, "D4", "black");
  await expectStone(page, "B2", null);
});

test("blind Go is played by ear and by typing, with only the latest plays told", async ({ page, server }) => {
  const game = await server.createGame({ board: "5", visibility: "blind" });
  await openGame(page, game, [game.seats[0]]);
  const field = page.getByRole("textbox", { name: "Point to play" });
  for (const [typed, point, answer] of [
    [" c 3", "C3", "A1"],
    ["b1", "B1", "E5"],
    ["a2", "A2", "E4"],
  ] as const) {
    await field.fill(typed);
    await page.keyboard.press("Enter");
    await expect(newsOf(page)).toContainText(`Black played ${point}.`);
    await server.act(game.id, game.seats[1]?.token, { do: "play", point: answer });
    await expect(newsOf(page)).toHaveText(`White played ${answer}. Your turn.`);
    await expect(field).toBeFocused();
  }
  const announcements = page.getByRole("list", { name: "Announcements" }).getByRole("listitem");
  await expect(announcements).toHaveText(["Black played A2. Captured: A1.", "White played E4."]);
  await expect(page.getByRole("tab", { name: "Moves" })).toBeHidden();
  await expectStone(page, "C3", null);
  await field.fill("<b>A1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("<b>A1");
  await expectAccessible(page);
});

test("in one-colour Go all stones look alike", async ({ page, server }) => {
  await openGame(page, await server.createGame({ board: "5", visibility: "one-color" }));
  await play(page, "C3");
  await play(page, "B2");
  await expectStone(page, "B2", "unknown");
  await expectStone(page, "C3", "unknown");
  await expect(page.getByRole("tab", { name: "Moves" })).toBeHidden();
});
