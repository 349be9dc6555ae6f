// An answer beside the solver's.

import type { ValueProblem } from "../../api/types";
import { formatAmount, formatFraction, toExact } from "../../lib/amounts";
import { at } from "../../lib/lists";
import { trainerWords as words } from "../../words/trainer";

/** An answer with neither gives up. */
export interface TrainerAnswer {
  bid?: string;
  point?: string;
}

export type Grade = keyof typeof words.verdicts;

export interface Grading {
  verdict: Grade;
  sentences: string[];
}

/** A phone's keypad has no slash, so 0.33 must do for a third. */
const ROUNDING = "1/100";
const CLOSE = "1/4";

/** Capitals would be taken for columns. */
export const letterOf = (region: number) => String.fromCharCode("a".charCodeAt(0) + region);

function gradeBid({ regions }: ValueProblem, bid: string | undefined): Grading {
  const { temperature } = at(regions, 0);
  const sentences = [words.worth(formatFraction(temperature), letterOf(0))];
  if (bid === undefined) return { verdict: "shown", sentences };
  const excess = toExact(bid).sub(temperature);
  if (excess.abs().lt(ROUNDING)) return { verdict: "right", sentences };
  sentences.push((excess.gt(0) ? words.tooHigh : words.tooLow)(formatAmount(bid)));
  return { verdict: excess.abs().lte(CLOSE) ? "close" : "wrong", sentences };
}

function gradePlay({ regions, to_play }: ValueProblem, point: string | undefined): Grading {
  const { temperature } = at(regions, 0);
  const bestIn = (region: number) => at(regions, region).first[to_play]?.best ?? [];
  const largest = (region: number) =>
    words.largest(words.anyOf(bestIn(region)), letterOf(region), formatFraction(temperature));
  if (point === undefined) return { verdict: "shown", sentences: [largest(0)] };
  const chosen = regions.findIndex(({ points }) => points.includes(point));
  const heat = regions[chosen]?.temperature;
  if (heat === undefined) return { verdict: "wrong", sentences: [largest(0), words.outside(point)] };
  if (heat !== temperature) {
    return { verdict: "wrong", sentences: [largest(0), words.smaller(point, letterOf(chosen), formatFraction(heat))] };
  }
  return bestIn(chosen).includes(point)
    ? { verdict: "right", sentences: [largest(chosen)] }
    : { verdict: "close", sentences: [largest(chosen), words.wrongPoint(point)] };
}

export const gradeAnswer = (problem: ValueProblem, { bid, point }: TrainerAnswer) =>
  problem.kind === "bid" ? gradeBid(problem, bid) : gradePlay(problem, point);
