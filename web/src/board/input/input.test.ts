import { expect, test } from "vitest";
import type { Geometry } from "../../api/types";
import type { Direction } from "../model/camera";
import { testGrid } from "../model/testBoards";
import { arrowStep } from "./arrows";
import { TypedName } from "./TypedName";

const step = (board: Geometry, from: string, direction: Direction) =>
  board.names[arrowStep(board, board.names.indexOf(from), direction)];

test("an arrow stops at an edge and jumps a hole", () => {
  const board = testGrid(3, 3, ["B2"]);
  expect(step(board, "C1", [1, 0])).toBe("C1");
  expect(step(board, "B1", [0, 1])).toBe("B3");
});

test("an arrow crosses a seam, and a twist turns the rows over", () => {
  expect(step(testGrid(4, 3, [], ["joined", "open"]), "D1", [1, 0])).toBe("A1");
  expect(step(testGrid(4, 3, [], ["twisted", "open"]), "A1", [-1, 0])).toBe("D3");
});

test("an arrow reaches a point that shares no row or column", () => {
  expect(step(testGrid(2, 2, ["B1", "A2"]), "A1", [0, 1])).toBe("B2");
});

/** Each space is a long pause. */
function typed(keys: string, board = testGrid(4, 12)): string | undefined {
  const typing = new TypedName(board);
  keys.split(" ").forEach((run, pauses) => {
    for (const key of run) typing.add(key, pauses * 10_000);
  });
  return board.names[typing.point ?? -1];
}

test("a typed name is read in any case and at any pace", () => {
  expect(typed("c11")).toBe("C11");
  expect(typed("c 4")).toBe("C4");
  expect(typed("c4d5")).toBe("D5");
});

test("a slip names no point", () => {
  expect(typed("c45")).toBeUndefined();
  expect(typed("zc4")).toBeUndefined();
});

test("among numbered points, a pause begins a new number", () => {
  const grid = testGrid(4, 4);
  const numbered = { ...grid, names: grid.names.map((_, point) => String(point + 1)) };
  expect([typed("12", numbered), typed("1 2", numbered), typed("99", numbered)]).toEqual(["12", "2", undefined]);
});
