// A board as a thing in 3D, around the origin, with y up and z towards the viewer.

import type { Geometry, GridShape } from "../../api/types";
import { at, range } from "../../lib/lists";
import { extentsOf, isBall, isJoined } from "../model/grid";
import { surfaceOf } from "./surface";
import { between, difference, distance, length, scaled, unit, type Vector } from "./vector";

/** A straight piece of the line between two points. */
export interface LineSegment {
  ends: readonly [number, number];
  from: Vector;
  to: Vector;
}

export interface Vertex {
  position: Vector;
  normal: Vector;
}

/** A small piece of wood, which belongs to the nearest point. Its four corners go anticlockwise about the normal. */
export interface Facet {
  point: number;
  corners: readonly [Vertex, Vertex, Vertex, Vertex];
}

export interface Solid {
  positions: Vector[];
  /** A lattice has none: its stones are balls. */
  normals?: Vector[];
  segments: LineSegment[];
  facets: Facet[];
  /** The radius of a ball, which has no facets. */
  ball?: number;
  /** The room that each point's stone has, where a flat board gives it 1. */
  sizes: number[];
  /** A tube is best seen upright and from outside, and a doughnut is dark within. */
  hollow?: "tube" | "doughnut";
  /** The angles from which it is first seen. */
  pose: { yaw: number; pitch: number };
}

/** With less `detail` than 1, curves are coarser. */
export function solidOf(geometry: Geometry, detail = 1): Solid {
  const { grid } = geometry;
  if (grid?.layers.length === 1 && isJoined(grid, 0)) return surfaceOf(grid, detail);
  if (isBall(geometry)) return ballOf(geometry);
  return grid ? latticeOf(geometry, grid) : wireOf(geometry);
}

/** The radius of a ball around the origin that holds all of a solid and its stones. */
export function boundingRadiusOf({ positions, facets, sizes }: Solid): number {
  const farthest = (most: number, position: Vector) => Math.max(most, length(position));
  const corners = facets.flatMap((facet) => facet.corners.map(({ position }) => position));
  return Math.max(positions.reduce(farthest, 0) + Math.max(...sizes) * 0.4, corners.reduce(farthest, 0));
}

function edgesOf({ neighbors }: Geometry): [number, number][] {
  return neighbors.flatMap((around, a) => around.filter((b) => b > a).map((b): [number, number] => [a, b]));
}

function straightSegments(edges: [number, number][], positions: Vector[]): LineSegment[] {
  return edges.map((ends) => ({ ends, from: at(positions, ends[0]), to: at(positions, ends[1]) }));
}

function ballOf(geometry: Geometry): Solid {
  const { positions } = geometry;
  const radius = length(at(positions, 0));
  const chords = straightSegments(edgesOf(geometry), positions);
  const steps = Math.ceil(14 / radius);
  const segments = chords.flatMap(({ ends, from, to }) => {
    const along = (step: number) => scaled(unit(between(from, to, step / steps)), radius);
    return range(steps).map((step) => ({ ends, from: along(step), to: along(step + 1) }));
  });
  const spacing = chords.reduce((least, { from, to }) => Math.min(least, distance(from, to)), 1);
  const pose = { yaw: 0.25, pitch: 0.3 };
  return {
    positions,
    normals: positions.map(unit),
    segments,
    facets: [],
    ball: radius,
    sizes: positions.map(() => spacing),
    pose,
  };
}

function centred(positions: Vector[]): Vector[] {
  const middle = (axis: 0 | 1 | 2) => {
    const values = positions.map((position) => position[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const centre: Vector = [middle(0), middle(1), middle(2)];
  return positions.map((position) => difference(position, centre));
}

/** The first layer is in front. The cubes of a fourth dimension stand in rows, with no lines between them. */
function latticeOf(geometry: Geometry, grid: GridShape): Solid {
  const [columns, rows, depth, fourth] = extentsOf(grid);
  const across = Math.ceil(Math.sqrt(fourth));
  const gap = 0.6 + depth * 0.3;
  // A short last row is centred.
  const indent = (w: number) => (w >= fourth - (fourth % across) ? (across - (fourth % across)) / 2 : 0);
  const positions = centred(
    grid.coordinates.map(([x, y, z, w]) => [
      x + ((w % across) + indent(w)) * (columns + gap),
      y - Math.floor(w / across) * (rows + gap),
      -z,
    ]),
  );
  const segments = straightSegments(edgesOf(geometry), positions).filter(({ from, to }) => distance(from, to) < 1.01);
  // A joined side is shown by a stub that leaves it.
  grid.coordinates.forEach((cell, point) => {
    const from = at(positions, point);
    for (const axis of range(3).filter((axis) => isJoined(grid, axis) && at(extentsOf(grid), axis) > 2)) {
      const side = at(cell, axis) === 0 ? -0.45 : at(cell, axis) === at(extentsOf(grid), axis) - 1 ? 0.45 : 0;
      const step: Vector = [Number(axis === 0), Number(axis === 1), -Number(axis === 2)];
      if (side !== 0) segments.push({ ends: [point, point], from, to: difference(from, scaled(step, -side)) });
    }
  });
  return { positions, segments, facets: [], sizes: positions.map(() => 0.56), pose: { yaw: -0.42, pitch: 0.3 } };
}

/** A graph, scaled so that its usual edge is 1 long. */
function wireOf(geometry: Geometry): Solid {
  const given = centred(geometry.positions);
  const edges = edgesOf(geometry);
  const lengths = straightSegments(edges, given).map(({ from, to }) => distance(from, to));
  const sorted = lengths.filter((edge) => edge > 0).sort((a, b) => a - b);
  const extent = Math.max(...given.map(length));
  const usual = sorted[sorted.length >> 1] ?? extent / Math.cbrt(given.length);
  const positions = given.map((position) => scaled(position, 1 / Math.max(usual, extent / 60)));
  return {
    positions,
    segments: straightSegments(edges, positions),
    facets: [],
    sizes: positions.map(() => 0.5),
    pose: { yaw: -0.42, pitch: 0.3 },
  };
}
