// The flat page of a board, in units of the distance between points, with y downwards.

import { at } from "../../lib/lists";

export type Vector2 = readonly [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A place where a point is drawn. On a wrapping board a point has several. */
export interface DrawnPoint {
  point: number;
  x: number;
  y: number;
  /** Whether it is in the repeated margin. */
  repeat: boolean;
}

export interface DrawnLine {
  ends: readonly [number, number];
  path: readonly Vector2[];
  /** Whether it runs along an open edge of a grid. */
  rim: boolean;
}

export interface Caption {
  text: string;
  x: number;
  y: number;
  /** A `title` names a layer, and an `aside` lies off the wood. A `name` is that of one point. */
  kind: "coordinate" | "title" | "aside" | "name";
  /** For a name, the place of its point. */
  point?: Vector2;
}

/** A piece of wood: the convex shape within `radius` of these corners, which go clockwise. */
export interface Slab {
  corners: readonly Vector2[];
  radius: number;
}

/** The part of a layer through which a wrapping board scrolls, and the part of that which shows each point once. */
export interface Pane {
  outer: Box;
  inner: Box;
}

export interface FlatLayout {
  bounds: Box;
  /** Whether the points are whole units apart, so that all can be put on device pixels. */
  square: boolean;
  slabs: Slab[];
  drawnPoints: DrawnPoint[];
  strokes: DrawnLine[];
  /** The cells of a grid that have no point. */
  holes: Vector2[];
  captions: Caption[];
  panes: Pane[];
  /** Where the edges of a board are joined with a twist. */
  twists: (readonly [Vector2, Vector2])[];
}

export function grown({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function contains({ left, top, right, bottom }: Box, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function boundsOf(places: Iterable<Vector2>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of places) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** A slab that is so many times as large, about its own middle. */
export function enlarged({ corners, radius }: Slab, factor: number): Slab {
  const { left, top, right, bottom } = boundsOf(corners);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return { corners: corners.map(([a, b]) => [x + (a - x) * factor, y + (b - y) * factor]), radius: radius * factor };
}

export function cornersOf({ left, top, right, bottom }: Box): Vector2[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The corners of the smallest convex shape around some places, clockwise on the page. */
export function hullOf(places: readonly Vector2[]): Vector2[] {
  const sorted = [...places].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (sorted.length < 2) return sorted;
  const half = (run: Vector2[]) => {
    const kept: Vector2[] = [];
    for (const [x, y] of run) {
      while (kept.length > 1) {
        const [[ax, ay], [bx, by]] = [at(kept, kept.length - 2), at(kept, kept.length - 1)];
        if ((bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-4) break;
        kept.pop();
      }
      kept.push([x, y]);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half([...sorted].reverse())];
}
