import { expect, it } from "vitest";
import { boardInWords, clockInWords, resultInWords } from "./common";

it.each([
  ["B+3.5", "Black wins by 3.5"],
  ["W+R", "White wins by resignation"],
  ["blue+T", "Blue wins on time"],
  ["B+0", "Black wins the tie"],
  ["W+", "White wins"],
  ["0", "A draw"],
  ["Void", "No result"],
  ["adjourned", "adjourned"],
])("says the result %s", (result, words) => expect(resultInWords(result)).toBe(words));

it("names those who share a win among more than two colours", () => {
  expect(resultInWords("0", 2, ["black", "white"])).toBe("A draw");
  expect(resultInWords("0", 3, ["black", "white"])).toBe("Black and White share the win");
  expect(resultInWords("0", 6, ["white", "blue", "green"])).toBe("White, Blue and Green share the win");
  expect(resultInWords("Draw", 4)).toBe("A shared win");
});

it.each([
  ["19", "19×19"],
  ["5x5x5", "5×5×5"],
  ["torus:9x9", "9×9 doughnut"],
  ["9x9-E5,D4", "9×9 with holes"],
  ["later:3", "later:3"],
])("names the board %s", (spec, words) => expect(boardInWords(spec)).toBe(words));

it("says a time control", () => {
  expect(clockInWords({ kind: "byo-yomi", main: 5400, period: 30, periods: 5 })).toBe("1 h 30 min, then 5 × 30 s");
  expect(clockInWords({ kind: "byo-yomi", main: 0, period: 5, periods: 2 })).toBe("2 periods of 5 s");
  expect(clockInWords({ kind: "canadian", main: 0, period: 300, stones: 20 })).toBe("20 moves in 5 min");
  expect(clockInWords({ kind: "days", days: 1 })).toBe("1 day a move");
});
