// Small boards for the unit tests. The browser tests check the same code against the server's own.

import type { Geometry, Wrap } from "../../api/types";
import { at, range } from "../../lib/lists";

/** A flat grid of up to eight columns, without the named points. Its edges are joined only for drawing. */
export function testGrid(columns: number, rows: number, holes: string[] = [], wraps: Wrap[] = ["open", "open"]) {
  const letters = range(columns).map((column) => "ABCDEFGH".charAt(column));
  const nameOf = ([x, y]: [number, number]) => `${at(letters, x)}${y + 1}`;
  const places = range(columns * rows)
    .map((index): [number, number] => [index % columns, Math.floor(index / columns)])
    .filter((place) => !holes.includes(nameOf(place)));
  const beside = ([x, y]: [number, number]) =>
    places.flatMap((other, point) => (Math.hypot(other[0] - x, other[1] - y) === 1 ? [point] : []));
  const geometry: Geometry = {
    spec: `${columns}x${rows}`,
    names: places.map(nameOf),
    neighbors: places.map(beside),
    positions: places.map(([x, y]) => [x, y, 0]),
    places,
    size: [columns - 1, rows - 1],
    lines: [],
    stars: [],
    grid: {
      dimensions: [columns, rows],
      wraps,
      coordinates: places.map(([x, y]) => [x, y, 0, 0]),
      columns: letters,
      layers: [{ at: [0, 0], corner: [0, 0] }],
    },
  };
  return geometry;
}
