// How soon a click shows its stone, on the game's own screen and a nearly full board. Run: npm run bench:board

import type { Page } from "@playwright/test";
import type { Geometry, Preview, State } from "../../src/api/types";
import { boardOf, locatePoint } from "../board";
import { expect, openGame, test } from "../harness";

const CLICKS = 16;

interface Timing {
  /** 1 if the stone is in the first frame after the click. */
  frames: number;
  /** From the mouse button's release until that frame has been painted, with the wait for it to begin. */
  ms: number;
}

/** Stones on all but some pairs of neighbours. Either colour can play on the first of each pair. */
function nearlyFull({ names, neighbors }: Geometry) {
  const firsts = Array.from({ length: CLICKS }, (_, pair) => Math.floor(((pair + 0.5) * names.length) / CLICKS));
  const empty = new Set(firsts.flatMap((point) => [point, neighbors[point]?.[0]]));
  const half = (isFirst: boolean) =>
    names.filter((_, point) => !empty.has(point) && point < names.length / 2 === isFirst);
  return { setup: { black: half(true), white: half(false) }, plays: firsts.map((point) => names[point] ?? "") };
}

/** Watches the pixel under the next click on the canvas of the stones, frame by frame, until it is opaque. */
function timeNextClick(page: Page) {
  return page.evaluateHandle(() => {
    const canvas = document.querySelectorAll<HTMLCanvasElement>(".board-stage canvas")[1];
    if (!canvas) throw new Error("the board is not flat");
    const { left, top } = canvas.getBoundingClientRect();
    const timing = new Promise<Timing>((done) => {
      const watch = (click: PointerEvent, frames: number) =>
        requestAnimationFrame(() => {
          const [x, y] = [(click.clientX - left) * devicePixelRatio, (click.clientY - top) * devicePixelRatio];
          if (canvas.getContext("2d")?.getImageData(x, y, 1, 1).data[3] !== 255) {
            watch(click, frames + 1);
            return;
          }
          // A message is delivered once the frame's painting is over.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done({ frames, ms: performance.now() - click.timeStamp });
          port2.postMessage(null);
        });
      addEventListener("pointerup", (click) => watch(click, 1), { once: true });
    });
    return { timing };
  });
}

for (const board of ["19", "16x16x16", "snub:64"]) {
  test(`a click on ${board}`, async ({ newDevice, server }) => {
    const page = await newDevice({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 });
    const { geometry } = (await server.api<Preview>("/preview", { board })).setup;
    const { setup, plays } = nearlyFull(geometry);
    const game = await server.createGame({ board, setup });
    await openGame(page, game);
    const timings: Timing[] = [];
    for (const point of plays) {
      await expect(boardOf(page)).toHaveClass(/interactive/);
      const { x, y } = await locatePoint(page, point);
      await page.mouse.move(x, y);
      // As for a person, the last move has settled before the next.
      await page.waitForTimeout(250);
      const watcher = await timeNextClick(page);
      await page.mouse.click(x, y);
      timings.push(await watcher.evaluate(({ timing }) => timing));
      await expect.poll(async () => (await server.api<State>(`/games/${game.id}`)).moves).toBe(timings.length);
    }
    const times = timings.map(({ ms }) => ms).sort((a, b) => a - b);
    const inFirst = timings.filter(({ frames }) => frames === 1).length;
    console.log(
      `${board}: ${setup.black.length + setup.white.length} stones on ${geometry.names.length} points;`,
      `in the first frame ${inFirst} of ${CLICKS} times;`,
      `median ${times[CLICKS / 2]?.toFixed(1) ?? ""} ms, slowest ${times.at(-1)?.toFixed(1) ?? ""} ms`,
    );
  });
}
