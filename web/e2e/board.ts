// Using a board as a player does. Where a page has several boards, give a locator around the one that is meant.

import { expect, type Locator, type Page } from "@playwright/test";
import type { StoneColor } from "../src/api/colors";
import type { ProbedElement } from "../src/board/probe";

type Scope = Page | Locator;

/** The element that takes the focus and the keys. */
export function boardOf(scope: Scope): Locator {
  return scope.locator(".board-stage");
}

/** Brings a point into sight, and gives its place in the window; with `repeat`, that of its copy in the margin. */
export async function locatePoint(scope: Scope, point: string, repeat = false): Promise<{ x: number; y: number }> {
  const board = boardOf(scope);
  const locate = () =>
    board.evaluate(
      (element: ProbedElement, wanted) => {
        element.scrollIntoView({ block: "nearest", behavior: "instant" });
        return element.probe?.locate(wanted.point, wanted.repeat) ?? null;
      },
      { point, repeat },
    );
  const found: { place?: { x: number; y: number } | null } = {};
  await expect.poll(async () => (found.place = await locate()), `the place of ${point}`).not.toBeNull();
  if (!found.place) throw new Error(`${point} is not drawn`);
  return found.place;
}

export async function hoverPoint(scope: Scope, point: string): Promise<void> {
  const { x, y } = await locatePoint(scope, point);
  await boardOf(scope).page().mouse.move(x, y);
}

/** Clicks with the real mouse. Like a player, it does not wait for its turn. */
export async function clickPoint(scope: Scope, point: string, repeat = false): Promise<void> {
  const { x, y } = await locatePoint(scope, point, repeat);
  await boardOf(scope).page().mouse.click(x, y);
}

/** Waits until the board takes clicks, and then clicks. */
export async function playPoint(scope: Scope, point: string, repeat = false): Promise<void> {
  await expect(boardOf(scope)).toHaveClass(/interactive/);
  await clickPoint(scope, point, repeat);
}

/** One tap. Where moves are confirmed, a play takes two. */
export async function tapPoint(scope: Scope, point: string): Promise<void> {
  const { x, y } = await locatePoint(scope, point);
  await boardOf(scope).page().touchscreen.tap(x, y);
}

/** The stone that the board shows, which may be one that the referee has yet to confirm. */
export function stoneAt(scope: Scope, point: string): Promise<StoneColor | null> {
  return boardOf(scope).evaluate((element: ProbedElement, name) => element.probe?.stoneAt(name) ?? null, point);
}

export function isInSight(scope: Scope, point: string): Promise<boolean | undefined> {
  return boardOf(scope).evaluate((element: ProbedElement, name) => element.probe?.isInSight(name), point);
}

export async function expectStone(scope: Scope, point: string, color: StoneColor | null): Promise<void> {
  await expect.poll(() => stoneAt(scope, point), `the stone on ${point}`).toBe(color);
}

export async function showView(scope: Scope, view: "flat" | "3d"): Promise<void> {
  const board = scope.locator(".board");
  await expect(board).toHaveAttribute("data-view", /flat|3d/);
  if ((await board.getAttribute("data-view")) !== view)
    await scope.getByRole("button", { name: "Turn the board in 3D" }).click();
  await expect(board).toHaveAttribute("data-view", view);
}

export function showIn3D(scope: Scope): Promise<void> {
  return showView(scope, "3d");
}
