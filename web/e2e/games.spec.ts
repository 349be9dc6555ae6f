import { expect, expectAccessible, openGame, test } from "./harness";
import { gameAt, gameIdOf, MARKUP, press, rowsUnder } from "./lobby";

test("an open game is listed until somebody joins it", async ({ page, server, newDevice }) => {
  await page.goto("/new?variant=go-9");
  await page.getByLabel("Name of Black").fill(MARKUP);
  await page.getByLabel("Who plays White").selectOption("open");
  await press(page, "Start the game");
  const id = await gameIdOf(page);

  const [guest, late] = [await newDevice(), await newDevice()];
  await late.goto(`/join/${id}`);
  await expect(late.getByRole("heading", { name: "A seat is free" })).toBeVisible();
  await guest.goto("/games");
  const row = rowsUnder(guest, "Open games").filter({ hasText: `${MARKUP} v Open seat` });
  await expect(guest.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await expectAccessible(guest);
  await row.getByRole("link", { name: "Join", exact: true }).click();
  await press(guest, "Join the game");
  expect(await gameAt(guest, server)).toMatchObject({ id, state: { started: true } });

  await press(late, "Join the game");
  await expect(late.getByRole("heading", { name: "No seat is free" })).toBeVisible();
  await late.getByRole("link", { name: "Games", exact: true }).click();
  await expect(late.getByRole("heading", { name: "Open games" })).toBeVisible();
  await expect(late.getByText(MARKUP)).toHaveCount(0);
});

test("my games say whose turn it is, and follow a rematch", async ({ page, server }) => {
  const game = await server.createGame({ board: "9", seats: [{ color: "white", kind: "own", name: MARKUP }] });
  const [black, white] = game.seats;
  await openGame(page, game, [black]);
  await page.goto("/");
  await expect(rowsUnder(page, "Your turn")).toContainText([`You v ${MARKUP}`]);
  await expect(rowsUnder(page, "Your turn")).toContainText(["You play Black"]);

  await server.act(game.id, black?.token, { do: "play", point: "E5" });
  await page.getByRole("link", { name: "All my games" }).click();
  await expect(rowsUnder(page, "In progress")).toContainText([`Waiting for ${MARKUP}`]);

  await server.act(game.id, white?.token, { do: "resign" });
  await server.act(game.id, white?.token, { do: "rematch" });
  const { rematch } = await server.act(game.id, black?.token, { do: "rematch" });
  await server.act(rematch?.game ?? "", white?.token, { do: "play", point: "C3" });
  await page.reload();
  await expect(rowsUnder(page, "Your turn")).toContainText([`${MARKUP} v You`]);
  await expect(rowsUnder(page, "Your turn")).toContainText(["You play White"]);
  await expect(rowsUnder(page, "Finished games")).toContainText(["Black wins by resignation"]);
  await expectAccessible(page);
});
