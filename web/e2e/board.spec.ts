import type { Page } from "@playwright/test";
import type { BoardSource } from "../src/api/types";
import { boardOf, expectStone, isInSight, locatePoint, playPoint, showView } from "./board";
import { lightnessAt, startGame } from "./boardGame";
import { expect, openGame, test } from "./harness";

test.use({ viewport: { width: 900, height: 560 } });

const PYRAMID: BoardSource = {
  points: [
    { name: "top", position: [0, 1, 0] },
    { name: "left", position: [-1, 0, 0] },
    { name: "right", position: [1, 0, 0] },
    { name: "front", position: [0, 0, 1.5] },
  ],
  edges: ["top left", "top right", "top front", "left right", "left front", "right front"].map((ends) =>
    ends.split(" "),
  ),
};

type Plays = [board: BoardSource, black: string, white: string];

const FLAT: Plays[] = [
  ["19", "Q16", "A1"],
  ["9x9-E5,D4", "E4", "J9"],
  ["disc:9", "A5", "E9"],
  ["round:3x8", "1", "20"],
  ["honeycomb:3", "7", "54"],
  ["snub:5", "13", "1"],
  ["triangle:4", "19", "37"],
];

/** Black plays flat, and White in 3D. */
const SOLID: Plays[] = [
  ["tube:9x5", "E3", "A5"],
  ["torus:7", "D4", "G1"],
  ["mobius:9x3", "C1", "J3"],
  ["klein:7x5", "B2", "G4"],
  ["ball:3", "1", "54"],
  ["geodesic:2", "5", "40"],
  ["goldberg:1", "2", "19"],
  ["3x3x3", "A3:3", "B2:2"],
  ["3x3x2x2", "C1:2:1", "A2:1:2"],
  ["torus:3x3x3", "A1:2", "C3:3"],
  [PYRAMID, "top", "front"],
];

async function expectWhiteOnScreen(page: Page, point: string, repeat = false): Promise<void> {
  await expect.poll(async () => lightnessAt(page, await locatePoint(page, point, repeat))).toBeGreaterThan(150);
}

async function dragBoard(page: Page, from: { x: number; y: number }, right: number, down: number): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + right, from.y + down, { steps: 3 });
  await page.mouse.up();
}

// One page for many boards, since a new one costs more than the play.
for (const in3D of [false, true]) {
  test(`the mouse plays on each board that is ${in3D ? "flat and in 3D" : "only flat"}`, async ({ page, server }) => {
    test.slow();
    for (const [board, black, white] of in3D ? SOLID : FLAT) {
      await test.step(typeof board === "string" ? board : "a graph", async () => {
        const game = await startGame(page, server, { board });
        await showView(page, "flat");
        await playPoint(page, black);
        await game.expectStones([black]);
        await expectStone(page, black, "black");
        if (in3D) await showView(page, "3d");
        else await expect(page.getByRole("button", { name: "Turn the board in 3D" })).toHaveCount(0);
        await playPoint(page, white);
        await game.expectStones([black], [white]);
        await expectWhiteOnScreen(page, white);
      });
    }
  });
}

test("the margin beyond a twist is played on, and captures across the seam", async ({ page, server }) => {
  const setup = { black: ["B1", "A2"], white: ["A1"] };
  const game = await startGame(page, server, { board: "mobius:7x3", setup });
  const [a1, b1] = [await locatePoint(page, "A1"), await locatePoint(page, "B1")];
  await page.mouse.click(2 * a1.x - b1.x, a1.y);
  await game.expectStones(["B1", "A2", "G3"]);
  await playPoint(page, "G1", true);
  await game.expectStones(["B1", "A2", "G3"], ["G1"]);
  await expectWhiteOnScreen(page, "G1", true);
});

test("a drag scrolls a doughnut round, and plays nothing", async ({ page, server }) => {
  const game = await startGame(page, server, { board: "torus:7" });
  const [a1, b2] = [await locatePoint(page, "A1"), await locatePoint(page, "B2")];
  await dragBoard(page, a1, 3.2 * (b2.x - a1.x), 1.9 * (b2.y - a1.y));
  await page.mouse.click(a1.x, a1.y);
  await game.expectStones(["E6"]);
  await page.getByRole("button", { name: "Reset the view" }).click();
  expect(await locatePoint(page, "A1")).toEqual(a1);
});

test("a large board is zoomed by the wheel and moved by a drag", async ({ page, server }) => {
  const game = await startGame(page, server, { board: "37" });
  const pitch = async () => (await locatePoint(page, "U19")).x - (await locatePoint(page, "T19")).x;
  const [before, middle] = [await pitch(), await locatePoint(page, "T19")];
  await page.mouse.move(middle.x, middle.y);
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -200);
  await expect.poll(pitch).toBeGreaterThan(2 * before);
  const centre = await locatePoint(page, "T19");
  await dragBoard(page, centre, 2 * (await pitch()), 0);
  await page.mouse.click(centre.x, centre.y);
  await game.expectStones(["R19"]);
});

test("three.js comes on demand, a drag turns the board, and a lost context leaves it flat", async ({
  page,
  server,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const game = await startGame(page, server, { board: "tube:8x3" });
  expect(fetched.join()).not.toContain("View3D");
  await showView(page, "3d");
  expect(fetched.join()).toContain("View3D");
  const before = await locatePoint(page, "D2");
  await dragBoard(page, before, 50, 0);
  expect((await locatePoint(page, "D2")).x).toBeGreaterThan(before.x + 20);
  await boardOf(page)
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) => {
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    });
  await expect(page.locator(".board")).toHaveAttribute("data-view", "flat");
  await playPoint(page, "H3");
  await game.expectStones(["H3"]);
});

test("a ball turns to the opponent's move on its far side", async ({ page, server }) => {
  const game = await server.createGame({ board: "ball:3" });
  await openGame(page, game, [game.seats[1]]);
  await expect(page.locator(".board")).toHaveAttribute("data-view", "3d");
  await locatePoint(page, "1");
  expect(await isInSight(page, "54")).toBe(false);
  await server.act(game.id, game.seats[0]?.token, { do: "play", point: "54" });
  await expect.poll(() => isInSight(page, "54")).toBe(true);
});

test("without WebGL a ball is played flat, and 3D says why not", async ({ page, server }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    const getContext = Reflect.get(prototype, "getContext") as (kind: string) => unknown;
    Reflect.set(prototype, "getContext", function (this: HTMLCanvasElement, kind: string) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    });
  });
  const game = await startGame(page, server, { board: "ball:3" });
  await playPoint(page, "54");
  await game.expectStones(["54"]);
  await page.getByRole("button", { name: "Turn the board in 3D" }).click();
  await expect(page.getByText("cannot show the board in 3D")).toBeVisible();
  await playPoint(page, "1");
  await game.expectStones(["54"], ["1"]);
});
