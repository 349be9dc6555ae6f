import { expect, test } from "vitest";
import {
  formatAmount,
  formatFraction,
  formatSigned,
  parseAmount,
  sumAmounts,
  toExact,
  writeAmount,
} from "../../lib/amounts";
import { nextBid, parseBid, sliderEnds } from "./range";

const HALVES = { min: "-1", max: "18", step: "0.5" };
const FINEST = { min: "-1", max: "5399/1200", step: "1/1200" };

test.each([
  ["6.5", "6.5"],
  ["6,5", "6.5"],
  ["6½", "6.5"],
  [" +6 1/2 ", "6.5"],
  ["６．５", "6.5"],
  [".5", "0.5"],
  ["7.", "7"],
  ["−½", "-0.5"],
  ["-0", "0"],
  ["2⅓", "7/3"],
  ["-1 1/3", "-4/3"],
  ["1/16", "0.0625"],
])("%j is read as %s", (typed, written) => {
  const amount = parseAmount(typed);
  expect(amount && writeAmount(amount)).toBe(written);
});

test.each(["", "-", ".", "six", "1/0", "1,000", "1.2.3", "6 5", "--1", "9".repeat(1000)])(
  "%j is no number",
  (typed) => {
    expect(parseAmount(typed)).toBeNull();
  },
);

test("sums are exact", () => {
  expect(sumAmounts(["0.1", "0.2"])).toBe("0.3");
  expect(sumAmounts(["1/3", "1/3", "1/3"])).toBe("1");
});

test("numbers are shown with a true minus and as mixed fractions", () => {
  expect(["4.5", "-0.5", "7/3", "-7/3"].map(formatAmount)).toEqual(["4.5", "−0.5", "2⅓", "−2⅓"]);
  expect(["-2/3", "25/12", "11/30"].map(formatAmount)).toEqual(["−⅔", "2 1/12", "11/30"]);
  expect(["0.875", "-1.5", "0.9375", "2"].map(formatFraction)).toEqual(["⅞", "−1½", "15/16", "2"]);
  expect(["4.5", "-1"].map(formatSigned)).toEqual(["+4.5", "−1"]);
});

test("a bid must be in the range and a multiple of the step", () => {
  const faults = ["-1", "18", "-1.5", "18.5", "6.25", "x"].map((typed) => parseBid(typed, HALVES).fault);
  expect(faults).toEqual([undefined, undefined, "low", "high", "step", "unreadable"]);
  expect(parseBid("2 1/3", FINEST)).toEqual({ amount: "7/3" });
});

test("a stepper goes to the next round amount, and stops at the ends", () => {
  expect(nextBid(toExact("6.2"), 1, HALVES)).toBe("6.5");
  expect(nextBid(toExact("6.2"), -1, HALVES)).toBe("6");
  expect(nextBid(toExact("-1"), -1, HALVES)).toBe("-1");
  expect(nextBid(toExact("4.25"), 1, FINEST)).toBe(FINEST.max);
  expect(nextBid(toExact(FINEST.max), -1, FINEST)).toBe("4.25");
  expect(nextBid(toExact("1"), 1, { ...HALVES, step: "1/3" })).toBe("4/3");
});

test("the slider reaches twice the typical bid, or the highest allowed", () => {
  expect(sliderEnds({ ...HALVES, max: "722" }, "14")).toEqual([-2, 56]);
  expect(sliderEnds({ ...HALVES, max: "4" }, "14")).toEqual([-2, 8]);
});
