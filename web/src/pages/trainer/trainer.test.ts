import { expect, test } from "vitest";
import type { ProblemKind, RegionValue, ValueProblem } from "../../api/types";
import { CORRIDOR, KO } from "../../features/study/regions/testRegions";
import { gradeAnswer } from "./grading";
import { problemIdIn } from "./problemId";
import { NO_SCORE, withAnswer } from "./score";

const problem = (kind: ProblemKind, ...regions: RegionValue[]) => ({ kind, regions, to_play: "black" }) as ValueProblem;

test("a bid is right to two decimals, and close within a quarter", () => {
  const verdicts = ["1/3", "0.33", "0.3", "0.5", "1", undefined].map(
    (bid) => gradeAnswer(problem("bid", KO), { bid }).verdict,
  );
  expect(verdicts).toEqual(["right", "right", "close", "close", "wrong", "shown"]);
});

test("a play is right if it is a best one in any of the hottest regions", () => {
  const verdictOn = (point: string, other: RegionValue) =>
    gradeAnswer(problem("largest", CORRIDOR, other), { point }).verdict;
  expect(["C1", "A1", "A5", "E5"].map((point) => verdictOn(point, KO))).toEqual(["right", "close", "wrong", "wrong"]);
  expect(verdictOn("A5", { ...KO, temperature: "0.75" })).toBe("right");
});

test("a problem is tallied once, and a wrong answer ends the streak", () => {
  const once = withAnswer(NO_SCORE, "first", true);
  expect(withAnswer(once, "first", true)).toMatchObject({ right: 1, asked: 1, streak: 1 });
  expect(withAnswer(once, "second", false)).toMatchObject({ right: 1, asked: 2, streak: 0 });
});

test("a garbled address still names a problem", () => {
  const named = (query: string) => problemIdIn(new URLSearchParams(query), 5);
  expect(named("kind=largest&level=3&number=0")).toEqual({ kind: "largest", level: 3, number: 0 });
  expect(named("kind=best&level=4&number=-1")).toEqual({ kind: "bid", level: 1, number: 5 });
});
