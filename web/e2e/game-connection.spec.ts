import { expectStone } from "./board";
import { bid, cardOf, expectTitle, play, promptOf, say, showPanel, sit } from "./game";
import { expect, openGame, test } from "./harness";

const ACTIONS = "**/actions?*";

test("a game goes on after a reload and a crash of the server", async ({ newDevice, server }) => {
  const game = await server.createGame({ rules: "bid", board: "5" });
  const [black, white] = [await sit(newDevice, game, 0), await sit(newDevice, game, 1)];
  await bid(black, "7");
  await expect(cardOf(white, "black")).toContainText("Has bid");
  await black.reload();
  await expect(promptOf(black)).toContainText("Your sealed bid 7");
  await bid(white, "4");
  await expectTitle(black, "Your turn");

  await server.stop("SIGKILL");
  await expect(white.getByText("Reconnecting…")).toBeVisible();
  await play(black, "C3");
  await expectStone(black, "C3", "black");
  await expect(promptOf(black)).toContainText("What you did is kept");
  await server.start();
  await play(white, "B2");
  await expectStone(black, "B2", "white");
  await expectStone(white, "C3", "black");
  await expect(black.getByText("Reconnecting…")).toBeHidden();
});

test("what is sent while offline arrives once, even if the page is reloaded", async ({ page, context, server }) => {
  const game = await server.createGame({ board: "5" });
  await openGame(page, game, [game.seats[0]]);
  await expectTitle(page, "Your turn");
  await context.setOffline(true);
  await play(page, "C3");
  await say(page, "Still there?");
  await expect(page.getByText("Not sent yet: Still there?")).toBeVisible();
  await page.goto("about:blank");
  await context.setOffline(false);
  await page.goto(`/game/${game.id}`);
  await expectTitle(page, "Waiting for White");
  await expect(page.getByRole("tabpanel").getByText("Black Still there?")).toHaveCount(1);
  await expect((await showPanel(page, "Moves")).getByRole("listitem")).toHaveText([/Black played C3/]);
});

test("an action whose answer is lost is not made twice", async ({ page, server }) => {
  const game = await server.createGame({ board: "5" });
  await openGame(page, game, [game.seats[0]]);
  let sent = 0;
  await page.route(ACTIONS, async (route) => {
    const response = await route.fetch();
    await (++sent % 2 === 1 ? route.abort() : route.fulfill({ response }));
  });
  await say(page, "Once");
  await play(page, "C3");
  await expect.poll(() => sent).toBe(4);
  await expect(page.getByText("Reconnecting…")).toBeHidden();
  await expect(page.getByRole("tabpanel").getByText("Once")).toHaveCount(1);
  await expect(page.getByRole("alert")).toBeHidden();
  await expectTitle(page, "Waiting for White");
});

test("a device whose seat is reissued is told, and goes on watching", async ({ page, server }) => {
  const game = await server.createGame({ board: "5" });
  await openGame(page, game, [game.seats[1]]);
  await expectTitle(page, "Waiting for Black");
  await server.api(`/games/${game.id}/invitations`, { seat: { color: "white", player: 1 } }, game.host_token);
  await expect(promptOf(page)).toContainText("has been reissued");
  await server.act(game.id, game.seats[0]?.token, { do: "play", point: "C3" });
  await expectStone(page, "C3", "black");
});
