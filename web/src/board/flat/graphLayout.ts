// The page of a board that is no grid.

import type { Geometry } from "../../api/types";
import { at, minBy } from "../../lib/lists";
import { familyOf, isBall } from "../model/grid";
import { TAU } from "../paint/canvas";
import {
  boundsOf,
  type Caption,
  type DrawnLine,
  type FlatLayout,
  grown,
  hullOf,
  type Slab,
  type Vector2,
} from "./layout";

const BORDER = 0.85;

export function graphLayout(geometry: Geometry, coordinates: boolean): FlatLayout {
  const onPage = ([x, y]: Vector2): Vector2 => [x, geometry.size[1] - y];
  const places = geometry.places.map(onPage);
  const strokes = geometry.lines.map(({ ends, path }): DrawnLine => ({
    ends,
    path: path?.map(onPage) ?? ends.map((end) => at(places, end)),
    rim: false,
  }));
  const drawn = [...places, ...strokes.flatMap(({ path }) => path)];
  const centre = centreOf(geometry, places);
  const slab: Slab = centre
    ? { corners: [centre], radius: BORDER + drawn.reduce((most, place) => Math.max(most, apart(place, centre)), 0) }
    : { corners: hullOf(drawn), radius: BORDER };
  return {
    bounds: grown(boundsOf(slab.corners), slab.radius),
    square: false,
    slabs: [slab],
    drawnPoints: places.map(([x, y], point) => ({ point, x, y, repeat: false })),
    strokes,
    holes: [],
    captions: coordinates ? namesBeside(geometry, places, strokes) : [],
    panes: [],
    twists: [],
  };
}

const apart = (a: Vector2, b: Vector2) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The middle of a dartboard, or the pole of a ball's map. Holes may have made the drawing lopsided. */
function centreOf(geometry: Geometry, places: Vector2[]): Vector2 | undefined {
  const isRound = familyOf(geometry) === "round";
  if (!isRound && !isBall(geometry)) return undefined;
  const unscaled = geometry.positions.map(([x, y, z]): Vector2 => {
    const [bearing, reach] = [Math.atan2(y, x), isRound ? Math.hypot(x, y) : Math.atan2(Math.hypot(x, y), z)];
    return [reach * Math.cos(bearing), -reach * Math.sin(bearing)];
  });
  const last = places.length - 1;
  if (last < 1) return undefined;
  const scale = apart(at(places, 0), at(places, last)) / apart(at(unscaled, 0), at(unscaled, last));
  const [[x, y], [right, down]] = [at(places, 0), at(unscaled, 0)];
  return [x - scale * right, y - scale * down];
}

/** Each point's name, in the widest gap between its lines, where a stone will cover it. */
function namesBeside(geometry: Geometry, places: Vector2[], strokes: DrawnLine[]): Caption[] {
  const bearings = places.map((): number[] => []);
  for (const { ends, path } of strokes) {
    const bearing = (from: Vector2, to: Vector2) => Math.atan2(to[1] - from[1], to[0] - from[0]);
    at(bearings, ends[0]).push(bearing(at(path, 0), at(path, 1)));
    at(bearings, ends[1]).push(bearing(at(path, path.length - 1), at(path, path.length - 2)));
  }
  return places.map(([x, y], point) => {
    const around = at(bearings, point).sort((a, b) => a - b);
    const gaps = around.map((from, index) => {
      const width = (around[index + 1] ?? at(around, 0) + TAU) - from;
      return { width, middle: from + width / 2 };
    });
    // Among gaps that are much alike, the one to the upper right.
    const gap = minBy(gaps, ({ width, middle }) => -Math.min(width, 2.2) - 0.3 * Math.cos(middle + 0.6));
    const [middle, reach] = [gap?.middle ?? -0.6, gap && gap.width < 1.3 ? 0.36 : 0.28];
    const text = at(geometry.names, point);
    return { text, x: x + reach * Math.cos(middle), y: y + reach * Math.sin(middle), kind: "name", point: [x, y] };
  });
}
