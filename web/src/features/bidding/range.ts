// Choosing an amount within the range that may be bid.

import Fraction from "fraction.js";
import type { BidRange } from "../../api/types";
import { parseAmount, toExact, writeAmount } from "../../lib/amounts";

export type BidError = "unreadable" | "low" | "high" | "step";

export type ParsedBid = { amount: string; fault?: never } | { amount?: never; fault: BidError };

export function parseBid(typed: string, range: BidRange): ParsedBid {
  const amount = parseAmount(typed);
  if (!amount) return { fault: "unreadable" };
  if (amount.lt(range.min)) return { fault: "low" };
  if (amount.gt(range.max)) return { fault: "high" };
  return amount.divisible(range.step) ? { amount: writeAmount(amount) } : { fault: "step" };
}

/** How far the steppers and the slider move: the least multiple of the step that is a quarter of a point or more. */
export function strideOf(range: BidRange): Fraction {
  return toExact(range.step).mul(new Fraction(1, 4).div(range.step).ceil());
}

/** The amount that may be bid and is nearest to `amount`. */
export function nearestBid(amount: Fraction, range: BidRange): string {
  const multiple = amount.roundTo(range.step);
  if (multiple.lt(range.min)) return range.min;
  return multiple.gt(range.max) ? range.max : writeAmount(multiple);
}

/** The next multiple of the stride above or below `amount`. */
export function nextBid(amount: Fraction, direction: 1 | -1, range: BidRange): string {
  const stride = strideOf(range);
  const strides = direction > 0 ? amount.div(stride).floor() : amount.div(stride).ceil();
  return nearestBid(strides.add(direction).mul(stride), range);
}

/** The ends of the slider, in strides. Far more than the typical bid can be typed, but would crowd out the rest. */
export function sliderEnds(range: BidRange, typical: string | null): [number, number] {
  const stride = strideOf(range);
  const reach = toExact(typical ?? range.max).mul(2);
  const top = reach.gt(0) && reach.lt(range.max) ? reach : toExact(range.max);
  return [toExact(range.min).div(stride).floor().valueOf(), top.div(stride).ceil().valueOf()];
}
