// Straight-grained wood, as a translucent tile to lay over the theme's colour.

import { at, range } from "../../lib/lists";
import { type Context2D, newContext, seededRandom, TAU } from "./canvas";

const WIDTH = 1024;
const HEIGHT = 128;

/** Smooth noise from 0 to 1 that repeats with a period of 1. */
function noise(knots: number, random: () => number): (x: number) => number {
  const values = range(knots).map(random);
  return (x) => {
    const place = (x + 1) * knots;
    const [knot, part] = [Math.floor(place), place % 1];
    const blend = part * part * (3 - 2 * part);
    return at(values, knot % knots) * (1 - blend) + at(values, (knot + 1) % knots) * blend;
  };
}

let tile: HTMLCanvasElement | undefined;

/** The grain runs down the tile, which is meant to be stretched to a square. */
export function grain(): HTMLCanvasElement {
  if (tile) return tile;
  const random = seededRandom(19);
  const [bands, spacing, depth, fibres] = [noise(9, random), noise(41, random), noise(67, random), noise(431, random)];
  const profile = range(4 * WIDTH).map((step) => {
    const x = step / (4 * WIDTH);
    // A year's wood darkens slowly, and ends sharply.
    const year = (x * 104 + 1.6 * spacing(x)) % 1;
    const ring = year < 0.8 ? (year / 0.8) ** 3 : (1 - year) / 0.2;
    return 0.06 * bands(x) + 0.13 * ring * (0.25 + depth(x)) * 0.8 + 0.045 * fibres(x);
  });
  const drift = range(WIDTH).map((x) => TAU * bands(x / WIDTH));
  const ctx = newContext(WIDTH, HEIGHT);
  const image = ctx.createImageData(WIDTH, HEIGHT);
  const { data } = image;
  for (let y = 0, byte = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, byte += 4) {
      const sway = Math.round(9 * Math.sin((TAU * y) / HEIGHT + at(drift, x)));
      data[byte] = 138;
      data[byte + 1] = 78;
      data[byte + 2] = 18;
      data[byte + 3] = 255 * (at(profile, (4 * x + sway) & (4 * WIDTH - 1)) + 0.015 * random());
    }
  }
  ctx.putImageData(image, 0, 0);
  return (tile = ctx.canvas);
}

/** The grain as a fill, with one tile `side` pixels wide from a corner. */
export function grainFill(ctx: Context2D, left: number, top: number, side: number): CanvasPattern | string {
  const pattern = ctx.createPattern(grain(), "repeat");
  pattern?.setTransform(new DOMMatrix([side / WIDTH, 0, 0, side / HEIGHT, left, top]));
  return pattern ?? "transparent";
}
