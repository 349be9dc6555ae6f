// Where the cursor's keys lead. On every board they reach every point.

import type { Geometry, GridShape } from "../../api/types";
import { at, memoize, minBy, modulo, range } from "../../lib/lists";
import type { Direction } from "../model/camera";
import { type Cell, extentsOf, moved, pointAt, wrappedCell } from "../model/grid";

/** Points that are less than this far apart in height count as one row. A honeycomb's zigzag does. */
const ROW_HEIGHT = 0.75;

export function arrowStep(geometry: Geometry, point: number, direction: Direction): number {
  const { grid } = geometry;
  if (!grid || !isWalkable(grid)) return alongRows(geometry, point, direction);
  const axis = direction[0] === 0 ? 1 : 0;
  const sign = direction[axis];
  const cell = at(grid.coordinates, point);
  return slide(grid, cell, axis, sign) ?? (axis === 0 ? intoNextLayer(grid, cell, sign) : undefined) ?? point;
}

/** The nearest point of the next layer that has any. With `fourth` that is the next along the fourth dimension. */
export function layerStep({ grid }: Geometry, point: number, sign: number, fourth: boolean): number {
  if (!grid) return point;
  const [, , depth, count] = extentsOf(grid);
  const from = at(grid.coordinates, point);
  const layerOf = ([, , z, w]: Cell) => z + depth * w;
  const next = minBy(grid.coordinates.keys(), (other) => {
    const to = at(grid.coordinates, other);
    const layers = modulo(sign * (layerOf(to) - layerOf(from)), depth * count);
    if (layers === 0 || (fourth && to[2] !== from[2])) return Infinity;
    return 1000 * layers + Math.hypot(to[0] - from[0], to[1] - from[1]);
  });
  return next ?? point;
}

/** The next point along a line, over holes and joined edges. */
function slide(grid: GridShape, from: Cell, axis: number, sign: number): number | undefined {
  let cell: Cell | undefined = from;
  for (let steps = 2 * at(extentsOf(grid), axis); cell && steps > 0; steps--) {
    cell = wrappedCell(grid, moved(cell, axis, sign));
    const point = cell && pointAt(grid, cell);
    if (point !== undefined) return point;
  }
  return undefined;
}

/** Layers follow each other like the pages of a book. */
function intoNextLayer(grid: GridShape, [, y, z, w]: Cell, sign: number): number | undefined {
  const [columns, , depth] = extentsOf(grid);
  const layer = z + depth * w + sign;
  if (layer < 0 || layer >= grid.layers.length) return undefined;
  return slide(grid, [sign > 0 ? -1 : columns, y, layer % depth, Math.floor(layer / depth)], 0, sign);
}

/** Whether rows and columns lead from each point to all others of its layer. Many holes may prevent that. */
const isWalkable = memoize((grid: GridShape): boolean => {
  const firsts = new Map(grid.coordinates.map(([, , z, w], point) => [`${z}:${w}`, point]));
  const reached = new Set(firsts.values());
  for (const point of reached) {
    for (const way of range(4)) {
      const next = slide(grid, at(grid.coordinates, point), way % 2, way < 2 ? 1 : -1);
      if (next !== undefined) reached.add(next);
    }
  }
  return reached.size === grid.coordinates.length;
});

/** The points of the page in rows from the top, each from the left. */
const rowsOf = memoize(({ places }: Geometry): number[][] => {
  const [x, y] = [(point: number) => at(places, point)[0], (point: number) => at(places, point)[1]];
  const rows: number[][] = [];
  for (const point of range(places.length).sort((a, b) => y(b) - y(a))) {
    const row = rows.at(-1);
    if (row && y(at(row, 0)) - y(point) < ROW_HEIGHT) row.push(point);
    else rows.push([point]);
  }
  return rows.map((row) => row.sort((a, b) => x(a) - x(b)));
});

function alongRows(geometry: Geometry, point: number, [right, up]: Direction): number {
  const rows = rowsOf(geometry);
  const index = rows.findIndex((row) => row.includes(point));
  const row = at(rows, index);
  if (up === 0) return row[row.indexOf(point) + right] ?? point;
  const x = (other: number) => at(geometry.places, other)[0];
  const stray = (other: number) => (at(geometry.neighbors, point).includes(other) ? 0 : 0.5);
  return minBy(rows[index - up] ?? [], (other) => Math.abs(x(other) - x(point)) + stray(other)) ?? point;
}

/** Where the cursor begins: the middle of the board, or of its first layer. */
export function middleOf({ grid, places, size }: Geometry): number {
  const offCentre = (point: number) => {
    const [x, y] = at(places, point);
    if (!grid) return Math.hypot(x - size[0] / 2, y - size[1] / 2);
    const [[column, row, z, w], [columns, rows]] = [at(grid.coordinates, point), extentsOf(grid)];
    return Math.hypot(column - (columns - 1) / 2, row - (rows - 1) / 2) + 100 * (z + w);
  };
  return minBy(places.keys(), offCentre) ?? 0;
}
