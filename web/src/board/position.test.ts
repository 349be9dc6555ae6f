import { expect, test } from "vitest";
import { STONE_SHAPES } from "../widgets/stoneShapes";
import { libertiesOf, positionOf } from "./model/position";
import type { Scene } from "./model/scene";
import { testGrid } from "./model/testBoards";
import { marksOf } from "./paint/glyphs";
import { describePoint, describeStones } from "./speech";

const board = testGrid(4, 4);
const point = (name: string) => board.names.indexOf(name);
const content = (scene: Scene, name: string) => positionOf(board, scene).contents[point(name)];
const liberties = (scene: Scene, name: string) =>
  libertiesOf(board, positionOf(board, scene), point(name))
    ?.map((liberty) => board.names[liberty])
    .sort();
const spoken = (scene: Scene, name: string, seesAll = true) =>
  describePoint(board, positionOf(board, scene), point(name), seesAll);

const corner: Scene = { stones: { black: ["A1", "B1"], white: ["A2"] }, lastMove: "A2" };

test("a pending stone takes the mark of the last move", () => {
  const scene: Scene = { ...corner, pending: { point: "C3", color: "black" } };
  expect(content(scene, "C3")).toEqual({ stone: "black", last: true });
  expect(content(scene, "A2")).toEqual({ stone: "white" });
});

test("names are read in any case, and those that the board lacks are ignored", () => {
  const { contents } = positionOf(board, { stones: { red: ["b2", "Z9"] } });
  expect(contents.flatMap(({ stone }, index) => (stone ? [board.names[index]] : []))).toEqual(["B2"]);
});

test("a shade is the likeliest owner's lead over the next", () => {
  const scene: Scene = { stones: {}, ownership: { black: [0.5, 0.1], white: [0.5, 0.2], red: [0, 0.6] } };
  expect(content(scene, "A1")).toEqual({});
  expect(content(scene, "B1")).toEqual({ owner: { color: "red", shade: 2 } });
});

test("liberties are those of the whole chain, less holes", () => {
  expect(liberties(corner, "A1")).toEqual(["B2", "C1"]);
  expect(liberties({ ...corner, marks: { hole: ["C1"] } }, "A1")).toEqual(["B2"]);
});

test("stones of unknown colour have no known liberties", () => {
  expect(liberties({ stones: { unknown: ["A1", "B1"] } }, "A1")).toBeUndefined();
});

test("with more than two colours each stone bears a shape of its own", () => {
  expect(positionOf(board, corner).shaped).toBe(false);
  expect(positionOf(board, { ...corner, colors: 3 }).shaped).toBe(true);
  expect(marksOf({ stone: "green" }, true)).toEqual([{ kind: "shape", color: "green" }]);
  expect(new Set(Object.values(STONE_SHAPES).map(String)).size).toBe(7);
});

test("a point is told with its stone, liberties and neighbours", () => {
  expect(spoken(corner, "A2")).toBe("A2, white stone, last move, 2 liberties. Next to A1 black stone, B2, A3.");
  expect(spoken({ ...corner, dead: ["A2"], territory: { black: ["A2"] } }, "A2")).toMatch(/dead.*Black’s territory/);
});

test("in hidden play no point is called empty, and no liberty is counted", () => {
  expect(spoken(corner, "D4", false)).toBe("D4, no stone seen. Next to D3, C4.");
  expect(spoken(corner, "A1", false)).not.toMatch(/libert/);
});

test("stones are listed by colour", () => {
  expect(describeStones(board, positionOf(board, corner))).toBe("2 black stones: A1, B1. 1 white stone: A2.");
  expect(describeStones(board, positionOf(board, { stones: {} }))).toBe("No stones are shown.");
});
