import { expect, test } from "vitest";
import type { Geometry } from "../../api/types";
import type { Pixel } from "../model/camera";
import { testGrid } from "../model/testBoards";
import { hullOf } from "./layout";
import { Viewport } from "./Viewport";

function viewportOf(board: Geometry, ratio = 1) {
  const viewport = new Viewport(board);
  viewport.resize({ width: Math.round(411 * ratio), height: Math.round(397 * ratio), ratio }, true);
  const place = (name: string): Pixel => viewport.locate(board.names.indexOf(name)) ?? [NaN, NaN];
  return { viewport, place, nameAt: (pixel: Pixel) => board.names[viewport.pick(pixel) ?? -1] };
}

test.each([1, 1.25, 2, 2.625, 3])("at a pixel ratio of %s, lines are evenly spaced and cover whole pixels", (ratio) => {
  const { viewport, place } = viewportOf(testGrid(8, 8), ratio);
  const { scale, lineWidth } = viewport.camera;
  const edges = ["A1", "B1", "C1", "H1"].map((name) => place(name)[0] * ratio - lineWidth / 2);
  const first = Math.round(edges[0] ?? NaN);
  expect(Number.isInteger(scale)).toBe(true);
  [0, 1, 2, 7].forEach((column, index) => expect(edges[index]).toBeCloseTo(first + column * scale, 6));
});

test("a hole and the border belong to no point", () => {
  const { place, nameAt } = viewportOf(testGrid(5, 5, ["C3"]));
  expect(nameAt(place("B3"))).toBe("B3");
  expect(nameAt([place("C1")[0], place("B3")[1]])).toBeUndefined();
  expect(nameAt([1, 1])).toBeUndefined();
});

test("zoom keeps what is under the pointer there, and a revealed point is on the screen", () => {
  const { viewport, place, nameAt } = viewportOf(testGrid(8, 8));
  const before = place("B2");
  viewport.zoom(2, before);
  expect(nameAt(before)).toBe("B2");
  expect(place("H8")[0]).toBeGreaterThan(411);
  viewport.reveal(63);
  expect(place("H8")[0]).toBeLessThan(411);
  expect(place("H8")[1]).toBeGreaterThan(0);
});

test("a Möbius band comes back upside down, and the up arrow still leads up", () => {
  const board = testGrid(5, 3, [], ["twisted", "open"]);
  const { viewport, place, nameAt } = viewportOf(board);
  const corner = place("A1");
  const goRound = () => {
    viewport.drag([5.2 * viewport.camera.scale, 40]);
    viewport.release();
  };
  goRound();
  expect(nameAt(corner)).toBe("A3");
  expect(board.names[viewport.step(board.names.indexOf("A3"), [0, 1])]).toBe("A2");
  goRound();
  expect(nameAt(corner)).toBe("A1");
  expect(viewport.isMoved()).toBe(false);
});

test("a hull keeps only corners", () => {
  expect(hullOf(testGrid(3, 3).places).join(" ")).toBe("0,0 2,0 2,2 0,2");
  expect(hullOf(testGrid(3, 1).places).join(" ")).toBe("0,0 2,0");
});
