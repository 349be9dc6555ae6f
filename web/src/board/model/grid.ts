// The cells of a grid, continued without end across its joined edges.

import type { Geometry, GridShape } from "../../api/types";
import { memoize, modulo } from "../../lib/lists";

export type Cell = readonly [number, number, number, number];

export function extentsOf({ dimensions: [columns = 1, rows = 1, depth = 1, fourth = 1] }: GridShape): Cell {
  return [columns, rows, depth, fourth];
}

export function isJoined(grid: GridShape, axis: number): boolean {
  return (grid.wraps[axis] ?? "open") !== "open";
}

/** Whether a column lies an odd number of twists from the board itself, so that its rows run the other way. */
export function isFlipped(grid: GridShape, column: number): boolean {
  return grid.wraps[0] === "twisted" && modulo(Math.floor(column / extentsOf(grid)[0]), 2) === 1;
}

/** The cell of the board that this one repeats, unless it lies beyond an open edge. */
export function wrappedCell(grid: GridShape, [x, y, z, w]: Cell): Cell | undefined {
  const [columns, rows, depth, fourth] = extentsOf(grid);
  const fold = (axis: number, value: number, extent: number) =>
    isJoined(grid, axis) || (value >= 0 && value < extent) ? modulo(value, extent) : NaN;
  const row = isFlipped(grid, x) ? rows - 1 - y : y;
  const home = [fold(0, x, columns), fold(1, row, rows), fold(2, z, depth), fold(3, w, fourth)] as const;
  return home.some(Number.isNaN) ? undefined : home;
}

const keyOf = ([x, y, z, w]: Cell) => x + 64 * (y + 64 * (z + 64 * w));
const pointsOf = memoize((grid: GridShape) => new Map(grid.coordinates.map((cell, point) => [keyOf(cell), point])));

/** The point that a cell shows, unless it is a hole or off the board. */
export function pointAt(grid: GridShape, cell: Cell): number | undefined {
  const home = wrappedCell(grid, cell);
  return home && pointsOf(grid).get(keyOf(home));
}

export function moved([x, y, z, w]: Cell, axis: number, steps: number): Cell {
  const along = (other: number) => (other === axis ? steps : 0);
  return [x + along(0), y + along(1), z + along(2), w + along(3)];
}

/** The word before the colon of a spec, such as `disc`. Plain grids and graphs have none. */
export function familyOf({ spec }: Geometry): string | undefined {
  return spec?.match(/^([a-z]+):/)?.[1];
}

export function isBall(geometry: Geometry): boolean {
  return ["ball", "geodesic", "goldberg"].includes(familyOf(geometry) ?? "");
}

/** Whether there is more to see of a board in 3D than on the page. */
export const hasDepth = memoize(({ grid, positions }: Geometry): boolean => {
  if (grid) return isJoined(grid, 0) || grid.layers.length > 1;
  return [0, 1, 2].every((axis) => positions.some((position) => position[axis] !== positions[0]?.[axis]));
});

export function isPlainGrid(geometry: Geometry): boolean {
  return geometry.grid !== null && !hasDepth(geometry);
}
