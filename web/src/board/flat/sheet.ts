// The flat page of a board, in units of the distance between points, with y downwards.

import { at } from "../lists";

export type Place = readonly [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A place where a point is drawn. On a wrapping board a point has several. */
export interface Spot {
  point: number;
  x: number;
  y: number;
  /** Whether it is in the repeated margin. */
  repeat: boolean;
}

export interface Stroke {
  ends: readonly [number, number];
  path: readonly Place[];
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
  point?: Place;
}

/** A piece of wood: the convex shape within `radius` of these corners, which go clockwise. */
export interface Slab {
  corners: readonly Place[];
  radius: number;
}

/** The part of a layer through which a wrapping board scrolls, and the part of that which shows each point once. */
export interface Pane {
  outer: Box;
  inner: Box;
}

export interface Sheet {
  bounds: Box;
  /** Whether the points are whole units apart, so that all can be put on device pixels. */
  square: boolean;
  slabs: Slab[];
  spots: Spot[];
  strokes: Stroke[];
  /** The cells of a grid that have no point. */
  holes: Place[];
  captions: Caption[];
  panes: Pane[];
  /** Where the edges of a board are joined with a twist. */
  twists: (readonly [Place, Place])[];
}

export function grown({ left, top, right, bottom }: Box, x: number, y = x): Box {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function contains({ left, top, right, bottom }: Box, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function boundsOf(places: Iterable<Place>): Box {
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

export function cornersOf({ left, top, right, bottom }: Box): Place[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The corners of the smallest convex shape around some places, clockwise on the page. */
export function hullOf(places: readonly Place[]): Place[] {
  const sorted = [...places].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (sorted.length < 2) return sorted;
  const half = (run: Place[]) => {
    const kept: Place[] = [];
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
