// A grid with its joined edges bent round to meet. A geometry gives only its points; this is the wood between them.

import type { GridShape } from "../../api/types";
import { at, range } from "../../lib/lists";
import { extentsOf, isJoined, moved, pointAt } from "../model/grid";
import type { Facet, LineSegment, Solid, Vertex } from "./solid";
import { cross, difference, distance, unit, type Vector } from "./vector";

const TAU = 2 * Math.PI;
const LARGEST_STONE = 1.25;

interface SurfaceShape {
  /** From a column and a row, which need not be whole. Neighbours are about 1 apart where they are closest. */
  place: (x: number, y: number) => Vector;
  /** Into how many pieces its cross-section must be cut to look smooth. */
  pieces: number;
  pose: Solid["pose"];
  hollow?: Solid["hollow"];
}

function shapeOf(grid: GridShape): SurfaceShape {
  const [columns, rows] = extentsOf(grid);
  const girth = Math.max(rows / TAU, 0.4);
  // The middle column faces the viewer.
  const around = (x: number) => (TAU * (x - (columns - 1) / 2)) / columns;
  // Measured from the middle row, so that a twist only changes its sign.
  const across = (y: number) => y - (rows - 1) / 2;
  const angle = (y: number) => (TAU * across(y)) / rows;
  // A cross-section that reaches this far, carried round the upright axis without touching it.
  const swept = (x: number, reach: number, out: number, up: number): Vector => {
    const radius = Math.max(columns / TAU, 0.5) * (reach > 0 ? 0.75 : 1) + reach + out;
    return [radius * Math.sin(around(x)), up, radius * Math.cos(around(x))];
  };
  const twisted = (x: number, reach: number, out: number, up: number) => {
    const [sin, cos] = [Math.sin(around(x) / 2), Math.cos(around(x) / 2)];
    return swept(x, reach, out * cos - up * sin, out * sin + up * cos);
  };
  if (grid.wraps[0] === "joined") {
    if (!isJoined(grid, 1))
      return { place: (x, y) => swept(x, 0, 0, across(y)), pieces: 1, pose: { yaw: 0, pitch: 0.45 }, hollow: "tube" };
    // Columns are far apart on the outside, so rows are spread there too, and stones can be larger.
    const spread = (y: number) => angle(y) + 0.28 * Math.sin(angle(y));
    const place = (x: number, y: number) => swept(x, girth, girth * Math.cos(spread(y)), girth * Math.sin(spread(y)));
    return { place, pieces: 44, pose: { yaw: 0.15, pitch: 0.85 }, hollow: "doughnut" };
  }
  if (!isJoined(grid, 1)) {
    return { place: (x, y) => twisted(x, rows / 2, 0, across(y)), pieces: 12, pose: { yaw: 0.9, pitch: 0.75 } };
  }
  // A figure of eight, which half a turn maps to itself with its rows reversed. Unlike the bottle, it hides no point.
  const place = (x: number, y: number) =>
    twisted(x, 1.6 * girth, 0.75 * girth * Math.sin(2 * angle(y)), 1.5 * girth * Math.sin(angle(y)));
  return { place, pieces: 70, pose: { yaw: 0.9, pitch: 0.8 } };
}

export function surfaceOf(grid: GridShape, detail: number): Solid {
  const [columns, rows] = extentsOf(grid);
  const { place, pieces, pose, hollow } = shapeOf(grid);
  const vertex = (x: number, y: number): Vertex => {
    const position = place(x, y);
    const normal = cross(difference(place(x + 1e-4, y), position), difference(place(x, y + 1e-4), position));
    return { position, normal: unit(normal) };
  };
  // Even, so that the lines run along the edges of facets and never sink into them.
  const cuts = (wanted: number, cells: number) => 2 * Math.ceil((wanted * detail) / (2 * cells));
  const [wide, high] = [cuts(100, columns), cuts(pieces, rows)];
  const mesh = range(columns * wide + 1).map((i) =>
    range(rows * high + 1).map((j) => vertex(i / wide - 0.5, j / high - 0.5)),
  );
  const points = grid.coordinates.map(([x, y]) => vertex(x, y));
  const facets: Facet[] = [];
  const segments: LineSegment[] = [];
  const sizes = points.map(() => LARGEST_STONE);
  grid.coordinates.forEach((cell, point) => {
    const [x, y] = cell;
    for (const i of range(wide)) {
      for (const j of range(high)) {
        const corner = (right: number, up: number) => at(at(mesh, x * wide + i + right), y * high + j + up);
        facets.push({ point, corners: [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)] });
      }
    }
    [wide, high].forEach((steps, axis) => {
      const next = pointAt(grid, moved(cell, axis, 1));
      if (next === undefined || next === point) return;
      const along = (step: number) => (axis === 0 ? place(x + step / steps, y) : place(x, y + step / steps));
      for (const step of range(steps)) segments.push({ ends: [point, next], from: along(step), to: along(step + 1) });
      const room = Math.max(distance(along(0), along(steps)), 0.6);
      for (const end of [point, next]) sizes[end] = Math.min(at(sizes, end), room);
    });
  });
  const [positions, normals] = [points.map(({ position }) => position), points.map(({ normal }) => normal)];
  return { positions, normals, segments, facets, sizes, pose, hollow };
}
