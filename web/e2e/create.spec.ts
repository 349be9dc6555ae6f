import type { StoredRecord } from "../src/api/types";
import { settingsOf } from "../src/features/setup/draft";
import { fairKomi } from "../src/features/setup/measuredKomi";
import { draftOf, GROUPS } from "../src/features/setup/variants";
import { clickPoint, expectStone } from "./board";
import { expect, expectAccessible, test } from "./harness";
import { gameAt, MARKUP, press } from "./lobby";

const START = "Start the game";

test("the server accepts every variant of the gallery", async ({ server }) => {
  const variants = Object.values(GROUPS)
    .flat()
    .filter((variant) => variant !== "file");
  for (const variant of variants) {
    const draft = draftOf(variant);
    const { seats } = await server.createGame(settingsOf(draft));
    expect(new Set(seats.map(({ color }) => color)).size, variant).toBe(draft.colors);
  }
});

test("every kind of setting reaches the game", async ({ page, server }) => {
  await page.goto("/new?variant=go-9");
  const choose = (label: string, option: string) =>
    page.getByLabel(label, { exact: true }).selectOption({ label: option });
  await expect(page.getByText("Komi 7.5")).toBeVisible();
  await page.getByLabel("Name of Black").fill(MARKUP);
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await choose("Who plays White", "Someone here");
  await page.getByLabel("Name of White").fill("Guest");
  await choose("Level of Red", "Level 1 · 22 kyu");
  await press(page, "Add a partner for Red");
  await choose("Who plays Red 2", "A friend, by link");
  await choose("Shape", "Tube");
  await page.getByLabel("Other").check();
  await page.getByLabel("Your own size").fill(" 8 × 6");
  await choose("Rule set", "Japanese");
  await page.getByLabel("Rising").check();
  await expect(page.getByText("Bids in halves")).toBeVisible();
  await page.getByLabel("Bids in steps of").fill("1/4");
  await page.getByLabel("Phantom").check();
  await page.getByLabel("Invite a human referee").check();
  await choose("Handicap", "2 stones");
  await page.getByLabel("Komi of Red").fill("6,5");
  await page.getByText("House rules").click();
  await choose("Suicide", "Allowed");
  await choose("Counting", "Area");
  await choose("Time control", "Byo-yomi");
  await page.getByLabel("Main time, minutes").fill("2,5");
  await expect(page.getByText("Komi Red 6.5")).toBeVisible();
  await expectAccessible(page);
  await press(page, START);

  const { settings, setup, state } = await gameAt(page, server);
  expect(settings).toMatchObject({ board: "tube:8x6", rules: "japanese", colors: 3, bidding: "rising" });
  expect(settings).toMatchObject({ bid_step: "0.25", visibility: "phantom", handicap: 2, komi: { red: "6.5" } });
  expect(settings).toMatchObject({ suicide: true, count: "area" });
  expect(setup.clock).toEqual({ kind: "byo-yomi", main: 150, periods: 5, period: 30 });
  expect(state.has_referee).toBe(true);
  expect(state.seats).toMatchObject([
    { kind: "own", name: MARKUP },
    { kind: "own", name: "Guest" },
    { kind: "computer", level: 1 },
    { kind: "invited", color: "red", player: 2 },
  ]);
});

test("the form's address carries its settings to another browser", async ({ page, server, newDevice }) => {
  await page.goto("/new?variant=torus&colors=9");
  await expect(page.getByText("is left out: colors.")).toBeVisible();
  await page.getByLabel("Name of Black").fill("Not in the link");
  await page.getByLabel("Who plays White").selectOption("invited");
  await page.getByLabel("Komi", { exact: true }).fill("1/3");
  await expect(page).toHaveURL(/komi\.white=1%2F3/);

  const friend = await newDevice();
  await friend.goto(page.url());
  await press(friend, "Start the game");
  expect(await gameAt(friend, server)).toMatchObject({
    settings: { board: "torus:11x11", komi: { white: "1/3" } },
    state: { seats: [{ name: null }, { kind: "invited" }] },
  });
});

test("a refusal shows while it holds, and keeps what was typed", async ({ page, server }) => {
  await page.goto("/new");
  await page.getByLabel("Other").check();
  await page.getByLabel("Your own size").fill("99");
  await expect(page.getByRole("alert")).toContainText("52");
  await expectAccessible(page);
  await page.getByLabel("Your own size").fill("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Komi", { exact: true }).fill("abc");
  await press(page, START);
  await expect(page.getByLabel("Komi", { exact: true })).toBeFocused();
  await page.getByLabel("Komi", { exact: true }).fill("");
  await page.getByLabel("Bids in steps of").fill("0");
  await expect(page.getByRole("alert")).toContainText("0 cannot be the bid step.");
  await press(page, START);
  await expect(page.getByLabel("Bids in steps of")).toBeFocused();
  await page.getByLabel("Bids in steps of").fill("");
  await page.getByLabel("Time control").selectOption("days");
  await page.getByLabel("Days", { exact: true }).fill("soon");
  await press(page, START);
  await expect(page.getByLabel("Days", { exact: true })).toBeFocused();
  await page.getByLabel("Days", { exact: true }).fill("0");
  await press(page, START);
  await expect(page.getByRole("alert")).toHaveText(/^Choose from 1 to \d+ for the number of days\.$/);
  await expect(page.getByLabel("Days", { exact: true })).toBeFocused();
  await page.getByLabel("Days", { exact: true }).fill("2");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Enter");
  const { setup } = await gameAt(page, server);
  expect([setup.geometry.names.length, setup.clock]).toEqual([25, { kind: "days", days: 2 }]);
});

test("a refused komi is found among those of several colours", async ({ page }) => {
  await page.goto("/new?variant=three");
  await page.getByLabel("Komi of White").fill("2");
  await page.getByLabel("Komi of Red").fill(" a lot");
  await press(page, START);
  await expect(page.getByRole("alert")).toHaveText("“a lot” is not a number. Write the komi like 6.5, −1 or 2 1/3.");
  await expect(page.getByLabel("Komi of Red")).toBeFocused();
});

test("the editor punches holes and sets up stones, which the form keeps for a reload and for Back", async ({
  page,
  server,
}) => {
  await page.goto("/new?variant=go-9");
  await press(page, "Holes and stones");
  const editor = page.getByRole("dialog");
  for (const point of ["E5", "D4", "D4", "A2"]) await clickPoint(editor, point);
  await editor.getByLabel("Black").check();
  await clickPoint(editor, "A1");
  await editor.getByLabel("White").check();
  await clickPoint(editor, "B1");
  await expectStone(editor, "B1", "white");
  await expect(editor.getByText(/libert/).and(editor.locator(".field-error"))).toBeVisible();
  await expectAccessible(page);
  await clickPoint(editor, "B1");
  await clickPoint(editor, "G7");
  await press(page, "Done");
  await page.getByLabel("Who plays White").selectOption("local");
  await page.reload();
  await expect(page.getByText("2 holes and 2 stones")).toBeVisible();
  await press(page, START);
  const { setup, state } = await gameAt(page, server);
  expect(["E5", "A2", "D4"].map((point) => setup.geometry.names.includes(point))).toEqual([false, false, true]);
  expect(state.stones).toEqual({ black: ["A1"], white: ["G7"] });
  await page.goBack();
  await expect(page.getByText("2 holes and 2 stones")).toBeVisible();
  await expect(page.getByLabel("Who plays White")).toHaveValue("local");
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByLabel("Who plays White")).toHaveValue("computer");
  await expect(page.getByText("2 holes and 2 stones")).toHaveCount(0);
});

test("a board comes from a file, and a faulty one is explained", async ({ page, server }) => {
  await page.goto("/new?variant=file");
  const upload = (text: string, encoding: BufferEncoding = "utf8") =>
    page
      .getByLabel("Board file")
      .setInputFiles({ name: "mine.json", mimeType: "", buffer: Buffer.from(text, encoding) });
  await upload("{points");
  await expect(page.getByText("mine.json is not JSON")).toBeVisible();
  await upload(JSON.stringify({ points: ["a", "b"], edges: [["a", "nowhere"]] }));
  await expect(page.getByText(/^mine\.json: .*nowhere/)).toBeVisible();
  await expectAccessible(page);
  await upload(
    `\ufeff${JSON.stringify({
      points: ["a", "b", "c"],
      edges: [
        ["a", "b"],
        ["b", "c"],
      ],
    })}`,
    "utf16le",
  );
  await expect(page.getByText("3 points")).toBeVisible();
  await press(page, START);
  expect((await gameAt(page, server)).setup.geometry.names).toEqual(["a", "b", "c"]);
});

test("a game goes on from a moment in a record, with the seats swapped", async ({ page, server, request }) => {
  const answer = await request.post("/api/records", { data: "(;GM[1]SZ[9]KM[5.5];B[ee];W[cc];B[gg];W[cg])" });
  const { id } = (await answer.json()) as StoredRecord;
  await page.goto(`/new?from=${id}&steps=3`);
  await expect(page.getByText("goes on after 3 moves")).toBeVisible();
  await page.getByLabel("Who plays White").selectOption("me");
  await expect(page.getByLabel("Who plays Black")).toHaveValue("computer");
  await expectAccessible(page);
  await press(page, START);
  const { settings, state } = await gameAt(page, server);
  expect([settings.komi.white, state.moves, state.to_act]).toEqual(["5.5", 3, ["white"]]);
  expect(state.seats).toMatchObject([{ kind: "computer" }, { kind: "own" }]);
});

test("a measured board starts with its fair komi, which gives way to a typed one and to a handicap", async ({
  page,
  server,
}) => {
  const komi = fairKomi(draftOf("3d"), { count: "area", pass_stones: false })?.komi.white ?? "";
  const expectKomi = (amount: string) => expect(page.getByText(`Komi ${amount}`, { exact: true })).toBeVisible();
  await page.goto("/new?variant=3d");
  await expectKomi(komi);
  await expect(page.getByText(/Measured in \d+ games of the computer against itself/)).toBeVisible();
  await page.getByLabel("Handicap", { exact: true }).selectOption("2");
  await expectKomi("0.5");
  await page.getByLabel("Handicap", { exact: true }).selectOption("0");
  await page.getByLabel("Komi", { exact: true }).fill("20");
  await expectKomi("20");
  await press(page, `Use ${komi}`);
  await expectKomi(komi);
  await press(page, START);
  expect((await gameAt(page, server)).settings.komi.white).toBe(komi);
});
