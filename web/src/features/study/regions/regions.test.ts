import { expect, test } from "vitest";
import { at } from "../../../lib/lists";
import { afterPlays, swingCalculationOf } from "./lines";
import { CORRIDOR, KO, play } from "./testRegions";
import { FRAME, thermographLayoutOf } from "./thermographLayout";

test("the swing is shared among two plays in gote, and among three in a ko", () => {
  expect(swingCalculationOf(CORRIDOR)).toEqual({ black: "2", white: "0.5", swing: "1.5", tally: 2 });
  expect(swingCalculationOf(KO)).toEqual({ black: "0", white: "-1", swing: "1", tally: 3 });
});

test("no sum is shown that does not give the temperature", () => {
  expect(swingCalculationOf({ ...KO, temperature: "0.5" })).toBeUndefined();
});

test("a captured stone of a line loses its number", () => {
  const scene = afterPlays({ black: ["B5"] }, [play("white", "A5", "B5"), play("black", "B5", "A5")]);
  expect(scene).toEqual({ stones: { black: ["B5"], white: [] }, labels: { B5: "2" }, lastMove: "B5" });
});

test("Black's wall is on the left, and both rise to the foot of the mast", () => {
  const { walls, peak, ticks, labelled } = thermographLayoutOf(CORRIDOR);
  const [black, white] = [at(walls, 0).corners, at(walls, 1).corners];
  expect(at(black, 0).x).toBeLessThan(peak.x);
  expect(at(white, 0).x).toBeGreaterThan(peak.x);
  expect([at(black, 0).y, black.at(-1), white.at(-1)]).toEqual([FRAME.bottom, peak, peak]);
  expect(peak.y).toBeGreaterThan(FRAME.top);
  expect(ticks.map(({ temperature }) => temperature)).toEqual(["0.75", "0", "-1", "0.5"]);
  expect(labelled.map(({ score }) => score)).toEqual(["3", "0", "1"]);
});

test("a settled region is a bare mast", () => {
  const start = { wall: [{ temperature: "-1", score: "4" }], best: [], line: [], mean_after: "4" };
  const settled = { ...CORRIDOR, mean: "4", temperature: "-1", first: { black: start, white: start } };
  const { peak, labelled } = thermographLayoutOf(settled);
  expect([peak.x, peak.y, labelled]).toEqual([(FRAME.left + FRAME.right) / 2, FRAME.bottom, []]);
});
