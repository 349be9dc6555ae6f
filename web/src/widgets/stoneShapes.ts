// The shapes that tell colours apart without colour vision.

import type { StoneColor } from "../api/colors";
import { range } from "../lib/lists";

/** Corners at equal angles from the top, at these distances in turn. */
function spokes(count: number, radii: readonly number[]): [number, number][] {
  return range(count).map((corner) => {
    const [angle, radius] = [(2 * Math.PI * corner) / count, radii[corner % radii.length] ?? 1];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

const turns = (arm: [number, number][]) =>
  [1, -1].flatMap((sign) => [
    ...arm.map(([x, y]): [number, number] => [sign * x, sign * y]),
    ...arm.map(([x, y]): [number, number] => [-sign * y, sign * x]),
  ]);

/** Around the origin, with y downwards and about 1 from the middle to a side. */
export const STONE_SHAPES: Record<StoneColor, [number, number][]> = {
  black: spokes(32, [0.85]),
  white: turns([[0.78, 0.78]]),
  red: spokes(3, [1.15]),
  blue: spokes(4, [1.2, 0.82]),
  yellow: spokes(10, [1.25, 0.52]),
  green: turns([
    [1, -0.33],
    [1, 0.33],
    [0.33, 0.33],
  ]),
  unknown: [],
};
