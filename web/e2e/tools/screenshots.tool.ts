// Remakes the README's pictures, from real games.

import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import type { ActionRequest, Created, NewGame, Setup } from "../../src/api/types";
import { sampleStones } from "../../src/pages/home/sampleStones";
import { expectStone, showIn3D } from "../board";
import { expect, openGame, PHONE, test } from "../harness";
import type { Server } from "../server";

const IMAGES = resolve(import.meta.dirname, "../../../docs/images");
const WIDE = { viewport: { width: 1200, height: 750 }, deviceScaleFactor: 1.5, reducedMotion: "reduce" } as const;

const SEATS: NewGame["seats"] = [
  { color: "black", kind: "own", name: "Host" },
  { color: "white", kind: "own", name: "Guest" },
];

const TWO_ROUNDS = "7 6 E5 G5 F3 F7 D7 G3 G2 G4 E7 F6 pass pass pass 5 4 F8 G8 E8 C4 C5 D4 E4 D2";

function actionOf(word: string): ActionRequest {
  if (word === "pass") return { do: "pass" };
  return /^\d/.test(word) ? { do: "bid", amount: word } : { do: "play", point: word };
}

/** Each word is a bid, a play or a pass by the first seat that is waited for. */
async function bidGo(server: Server, words: string): Promise<Created> {
  const clock = { kind: "fischer", main: 600, increment: 10 } as const;
  const game = await server.createGame({ rules: "bid", board: "9", bid_step: "0.5", seats: SEATS, clock });
  let next = game.seats[0];
  for (const word of words.split(" ")) {
    const { to_act } = await server.act(game.id, next?.token, actionOf(word));
    next = game.seats.find(({ color }) => color === to_act[0]);
  }
  return game;
}

async function save(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: resolve(IMAGES, `${name}.webp`), type: "webp", quality: 80, animations: "disabled" });
}

test("a game of Bid Go", async ({ server, newDevice }) => {
  const page = await newDevice(WIDE);
  const game = await bidGo(server, TWO_ROUNDS);
  await openGame(page, game, [game.seats[0]]);
  await expectStone(page, "D2", "white");
  await save(page, "web-bid-go");
});

test("a bid on a phone", async ({ server, newDevice }) => {
  const page = await newDevice({ ...PHONE, deviceScaleFactor: 1.5, colorScheme: "dark" });
  const game = await bidGo(server, `${TWO_ROUNDS} pass pass pass`);
  await openGame(page, game, [game.seats[0]]);
  await expectStone(page, "D2", "white");
  await save(page, "web-phone");
});

test("the gallery", async ({ newDevice }) => {
  const page = await newDevice({ ...WIDE, viewport: { width: 1200, height: 1040 } });
  await page.goto("/");
  const groups = page.locator(".gallery-group");
  await groups.filter({ hasText: "Joined edges" }).evaluate((group) => {
    scrollBy(0, group.getBoundingClientRect().top + 1);
  });
  for (const name of ["Joined edges", "In the round", "In company"]) {
    await expect(groups.filter({ hasText: name }).locator("canvas")).toHaveCount(4);
  }
  await save(page, "web-gallery");
});

test("a doughnut in 3D", async ({ server, newDevice }) => {
  const page = await newDevice({ ...WIDE, colorScheme: "dark" });
  const game = await server.createGame({ board: "torus:19x11", seats: SEATS });
  const { geometry } = await server.api<Setup>(`/games/${game.id}/setup`);
  const { black = [], white = [] } = sampleStones(geometry, ["black", "white"]);
  for (const [turn, point] of white.entries()) {
    await server.act(game.id, game.seats[0]?.token, actionOf(black[turn] ?? "pass"));
    await server.act(game.id, game.seats[1]?.token, actionOf(point));
  }
  await openGame(page, game, [game.seats[0]]);
  await showIn3D(page);
  await save(page, "web-doughnut");
});
