// The board's own sums, held against the server's geometry. These need no browser.

import type { BoardSource, Geometry, Preview } from "../src/api/types";
import { OrbitCamera } from "../src/board/3d/OrbitCamera";
import { Viewport } from "../src/board/flat/Viewport";
import { arrowStep, layerStep, middleOf } from "../src/board/input/arrows";
import type { Direction } from "../src/board/model/camera";
import { hasDepth, isJoined } from "../src/board/model/grid";
import { solidOf } from "../src/board/solid/solid";
import { expect, test } from "./harness";

const SPECS = [
  ...["1x1", "9x13", "5x5-C3,B3,A1", "2x2-B1,A2", "disc:9", "3x3x3", "3x2x2x3", "2x2x3-A1:2,A2:2,B1:2,B2:2"],
  ...["tube:7x4", "tube:1x3", "torus:2x2", "torus:6x5-C3", "torus:3x3x3", "mobius:7x3", "mobius:6x4", "klein:5x4"],
  ...["klein:5x5", "round:3x8", "ball:3", "geodesic:2-1", "goldberg:1", "honeycomb:3", "snub:5", "triangle:4"],
];
const ISLANDS: BoardSource = {
  points: [
    { name: "a", position: [0, 0, 0] },
    { name: "b", position: [1, 0, 1] },
    { name: "far", position: [0, 3, 1] },
  ],
  edges: [["a", "b"]],
};
const ARROWS: Direction[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const boards: Geometry[] = [];

test.beforeAll(async ({ server }) => {
  for (const board of [...SPECS, ISLANDS]) {
    boards.push((await server.api<Preview>("/preview", { board })).setup.geometry);
  }
});

function viewportOf(board: Geometry): Viewport {
  const viewport = new Viewport(board);
  viewport.resize({ width: 900, height: 700, ratio: 1 }, true);
  return viewport;
}

const pair = (ends: readonly number[]) => [...ends].sort((a, b) => a - b).join();

test("however a board is scrolled, each point is shown once, and the lines are the referee's edges", () => {
  for (const board of boards) {
    const viewport = viewportOf(board);
    const layerOf = (point: number) => board.grid?.coordinates[point]?.slice(2).join();
    const edges = board.neighbors.flatMap((around, a) =>
      around.filter((b) => layerOf(a) === layerOf(b)).map((b) => pair([a, b])),
    );
    for (let turn = 0; turn < 6; turn++) {
      const { drawnPoints, strokes } = viewport.layout;
      const shown = drawnPoints.filter(({ repeat }) => !repeat).map(({ point }) => point);
      const picked = board.names.map((_, point) => viewport.pick(viewport.locate(point) ?? [-1, -1]));
      const name = `${board.spec ?? "a graph"}, turn ${turn}`;
      expect(pair(shown), name).toBe([...board.names.keys()].join());
      expect(picked, name).toEqual([...board.names.keys()]);
      expect(new Set(strokes.map(({ ends }) => pair(ends))), name).toEqual(new Set(edges));
      viewport.drag([-3.1 * viewport.camera.scale, 1.9 * viewport.camera.scale]);
      viewport.release();
    }
  }
});

test("the arrows reach every point, with the page keys where all sides of the layers are joined", () => {
  for (const board of boards) {
    const needsPages = board.grid && (isJoined(board.grid, 2) || board.spec?.startsWith("2x2x3-"));
    const reached = new Set([middleOf(board)]);
    for (const point of reached) {
      for (const arrow of ARROWS) reached.add(arrowStep(board, point, arrow));
      if (needsPages) reached.add(layerStep(board, point, 1, false));
    }
    expect(reached.size, board.spec ?? "a graph").toBe(board.names.length);
  }
});

test("in 3D, every point can be turned into sight and picked, on an empty board and a full one", () => {
  const solids = boards.filter(hasDepth);
  expect(solids.length).toBeGreaterThan(10);
  for (const board of solids) {
    const solid = solidOf(board, 0.4);
    const orbit = new OrbitCamera(board, solid);
    orbit.resize([700, 600]);
    for (const isFull of [false, true]) {
      orbit.hasStone = () => isFull;
      const missed = board.names.filter((_, point) => {
        orbit.reveal(point);
        return orbit.pick(orbit.locate(point) ?? [-1, -1]) !== point;
      });
      expect(missed, board.spec ?? "a graph").toEqual([]);
    }
  }
});

test("in 3D, the arrows reach every point of a surface", () => {
  for (const board of boards.filter(hasDepth)) {
    const solid = solidOf(board, 0.4);
    if (!solid.normals) continue;
    const orbit = new OrbitCamera(board, solid);
    orbit.resize([700, 600]);
    const reached = new Set([middleOf(board)]);
    for (const point of reached) {
      orbit.reveal(point);
      for (const arrow of ARROWS) reached.add(orbit.step(point, arrow));
    }
    expect(reached.size, board.spec ?? "").toBe(board.names.length);
  }
});

test("the far side of a ball cannot be picked", () => {
  const board = boards.find(({ spec }) => spec === "ball:3");
  if (!board) throw new Error("no ball");
  const orbit = new OrbitCamera(board, solidOf(board));
  orbit.resize([600, 600]);
  orbit.turn.identity();
  const depths = board.names.map((_, point) => {
    const picked = orbit.pick(orbit.locate(point) ?? [-1, -1]);
    return board.positions[picked ?? -1]?.[2] ?? 0;
  });
  expect(Math.min(...depths)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...depths)).toBeGreaterThan(1);
});
