// An answer beside the solver's.

import type { ValueProblem } from "../api/types";
import { at } from "../board/lists";
import { asFraction, exact, shown } from "../game/exact";
import { trainerWords as words } from "../words/trainer";

/** An answer with neither gives up. */
export interface Answer {
  bid?: string;
  point?: string;
}

export type Verdict = keyof typeof words.verdicts;

export interface Marking {
  verdict: Verdict;
  sentences: string[];
}

/** A phone's keypad has no slash, so 0.33 must do for a third. */
const ROUNDING = "1/100";
const CLOSE = "1/4";

/** Capitals would be taken for columns. */
export const letterOf = (region: number) => String.fromCharCode("a".charCodeAt(0) + region);

function markBid({ regions }: ValueProblem, bid: string | undefined): Marking {
  const { temperature } = at(regions, 0);
  const sentences = [words.worth(asFraction(temperature), letterOf(0))];
  if (bid === undefined) return { verdict: "shown", sentences };
  const excess = exact(bid).sub(temperature);
  if (excess.abs().lt(ROUNDING)) return { verdict: "right", sentences };
  sentences.push((excess.gt(0) ? words.tooHigh : words.tooLow)(shown(bid)));
  return { verdict: excess.abs().lte(CLOSE) ? "close" : "wrong", sentences };
}

function markPlay({ regions, to_play }: ValueProblem, point: string | undefined): Marking {
  const { temperature } = at(regions, 0);
  const bestIn = (region: number) => at(regions, region).first[to_play]?.best ?? [];
  const largest = (region: number) =>
    words.largest(words.anyOf(bestIn(region)), letterOf(region), asFraction(temperature));
  if (point === undefined) return { verdict: "shown", sentences: [largest(0)] };
  const chosen = regions.findIndex(({ points }) => points.includes(point));
  const heat = regions[chosen]?.temperature;
  if (heat === undefined) return { verdict: "wrong", sentences: [largest(0), words.outside(point)] };
  if (heat !== temperature) {
    return { verdict: "wrong", sentences: [largest(0), words.smaller(point, letterOf(chosen), asFraction(heat))] };
  }
  return bestIn(chosen).includes(point)
    ? { verdict: "right", sentences: [largest(chosen)] }
    : { verdict: "close", sentences: [largest(chosen), words.wrongPoint(point)] };
}

export const marked = (problem: ValueProblem, { bid, point }: Answer) =>
  problem.kind === "bid" ? markBid(problem, bid) : markPlay(problem, point);
