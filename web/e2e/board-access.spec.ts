import type { Page } from "@playwright/test";
import { boardOf, expectStone, hoverPoint, isInSight, locatePoint, stoneAt, tapPoint } from "./board";
import { lightnessAt, startGame } from "./boardGame";
import { expect, expectAccessible, PHONE, test } from "./harness";

const speechOf = (page: Page) => page.locator(".board-speech");

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("keys move a cursor, name a point and play, and all is told to a screen reader", async ({ page, server }) => {
  const game = await startGame(page, server, { board: "9" });
  await expect(page.locator(".board :is(button, [tabindex]):not([tabindex='-1'])")).toHaveCount(1);
  await boardOf(page).focus();
  await expect(speechOf(page)).toContainText("E5, empty.");
  await press(page, "ArrowRight", "ArrowUp", "Enter");
  await game.expectStones(["F6"]);
  await page.keyboard.type("c45");
  await press(page, "Enter");
  await expect(speechOf(page)).toContainText("There is no point c45.");
  await page.keyboard.type("g6");
  await expect(speechOf(page)).toContainText("F6 black stone");
  await expect(boardOf(page)).toHaveClass(/interactive/);
  await press(page, "Enter");
  await game.expectStones(["F6"], ["G6"]);
  await expectStone(page, "G6", "white");
  await press(page, "[");
  await expect(speechOf(page)).toContainText("F6, black stone, 3 liberties.");
  await press(page, "*");
  await expect(speechOf(page)).toContainText("1 black stone: F6. 1 white stone: G6.");
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Using the board" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(boardOf(page)).toBeFocused();
});

test("a screen reader without keys plays through a form", async ({ page, server }) => {
  const game = await startGame(page, server, { board: "9" });
  const activate = (name: string) => page.getByRole("button", { name }).dispatchEvent("click");
  await page.getByLabel("Which point").fill("c 3");
  await activate("Describe the point");
  await expect(speechOf(page)).toContainText("C3, empty.");
  await activate("Choose the point");
  await game.expectStones(["C3"]);
});

test("keys cross layers and seams, and play in 3D", async ({ page, server }) => {
  const game = await startGame(page, server, { board: "torus:3x3x3" });
  await boardOf(page).focus();
  await press(page, "ArrowRight", "ArrowRight", "PageUp", "Enter");
  await game.expectStones(["A2:3"]);
  await press(page, "/");
  await expect(page.locator(".board")).toHaveAttribute("data-view", "3d");
  await press(page, "Shift+ArrowLeft", "ArrowUp", "Enter");
  await game.expectStones(["A2:3"], ["A3:3"]);
});

test("pointing at a stone lights its chain's liberties", async ({ page, server }) => {
  await startGame(page, server, { board: "9", setup: { black: ["C5", "D5", "E5"] } });
  const [f5, g5] = [await locatePoint(page, "F5"), await locatePoint(page, "G5")];
  // The pale rim of the light, between the lines.
  const offset = (g5.x - f5.x) * 0.126;
  const rim = { x: f5.x + offset, y: f5.y + offset };
  const unlit = await lightnessAt(page, rim);
  await hoverPoint(page, "C5");
  await expect.poll(() => lightnessAt(page, rim)).toBeGreaterThan(unlit + 40);
});

test("on a phone a tap shows the stone, a second plays it, and two fingers zoom", async ({ newDevice, server }) => {
  const page = await newDevice(PHONE);
  const game = await startGame(page, server, { board: "19" });
  await tapPoint(page, "D4");
  await expect(page.locator(".board-caption")).toHaveText("D4 · tap again to play");
  for (let steps = 0; steps < 3; steps++) await page.getByRole("button", { name: "Zoom in" }).tap();
  expect([await isInSight(page, "D4"), await isInSight(page, "Q16")]).toEqual([true, false]);
  await page.getByRole("button", { name: "Reset the view" }).tap();
  await tapPoint(page, "Q16");
  expect([await stoneAt(page, "D4"), await stoneAt(page, "Q16")]).toEqual([null, null]);
  await tapPoint(page, "Q16");
  await game.expectStones(["Q16"]);

  const pitch = async () => (await locatePoint(page, "L10")).x - (await locatePoint(page, "K10")).x;
  const [before, { x, y }] = [await pitch(), await locatePoint(page, "K10")];
  const session = await page.context().newCDPSession(page);
  for (const spread of [30, 45, 60, 75]) {
    const touchPoints = [-1, 1].map((side) => ({ x: x + side * spread, y: y + (side * spread) / 2 }));
    await session.send("Input.dispatchTouchEvent", { type: spread === 30 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(pitch).toBeGreaterThan(2 * before);
  await tapPoint(page, "K10");
  await tapPoint(page, "K10");
  await game.expectStones(["Q16"], ["K10"]);
});
