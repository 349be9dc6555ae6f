// A game at one device, for the tests of the board itself.

import type { Page } from "@playwright/test";
import type { NewGame, State } from "../src/api/types";
import { boardOf } from "./board";
import { expect, openGame } from "./harness";
import type { Server } from "./server";

export async function startGame(page: Page, server: Server, settings: NewGame) {
  const game = await server.createGame(settings);
  await openGame(page, game);
  await expect(boardOf(page)).toHaveClass(/interactive/);
  const stones = async () => (await server.api<State>(`/games/${game.id}`)).stones;
  return {
    /** The referee has just these stones. */
    expectStones: (black: string[], white: string[] = []) => expect.poll(stones).toEqual({ black, white }),
  };
}

/** How light the screen is around a place, from 0 to 255: what the player sees, whatever the board believes. */
export async function lightnessAt(page: Page, { x, y }: { x: number; y: number }): Promise<number> {
  const shot = await page.screenshot({ clip: { x: x - 1, y: y - 1, width: 2, height: 2 } });
  return page.evaluate(
    async (bytes) => {
      const ctx = new OffscreenCanvas(1, 1).getContext("2d");
      ctx?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
      // Blue tells best: wood has little of it, and shell much.
      return ctx?.getImageData(0, 0, 1, 1).data[2] ?? NaN;
    },
    [...shot],
  );
}
