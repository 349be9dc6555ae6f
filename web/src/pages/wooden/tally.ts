// A colour's own count, from the figures that a player reads off the board.

import Fraction from "fraction.js";
import type { Counting } from "../../api/types";
import { parseAmount, writeAmount } from "../../lib/amounts";

export type TallyPart = "territory" | "lost" | "stones" | "eyes";

export type TallyInput = Partial<Record<TallyPart, string>>;

export const PARTS: Record<Counting, readonly TallyPart[]> = {
  territory: ["territory", "lost"],
  area: ["territory", "stones"],
  stones: ["territory", "stones", "eyes"],
};

export const isDeducted = (part: TallyPart) => part === "lost" || part === "eyes";

export const isBlank = (typed = "") => typed.trim() === "";

export const isUnreadable = (typed = "") => !isBlank(typed) && !parseAmount(typed);

/** Whether a figure is more than the board can hold. More stones than that may have been lost, one after another. */
export function isBeyondBoard(part: TallyPart, typed: string | undefined, points: number): boolean {
  const amount = parseAmount(typed ?? "");
  if (!amount || part === "lost") return false;
  return amount.abs().gt(points) || (amount.lt(0) && !isDeducted(part));
}

/** Null until the territory is given and all can be read. Any other figure that is left blank is 0. */
export function tallyOf(figures: TallyInput, count: Counting): string | null {
  if (isBlank(figures.territory) || PARTS[count].some((part) => isUnreadable(figures[part]))) return null;
  let total = new Fraction(0);
  for (const part of PARTS[count]) {
    const amount = parseAmount(figures[part] ?? "") ?? new Fraction(0);
    // Whoever types −3 for three lost stones means the same as 3.
    total = isDeducted(part) ? total.sub(amount.abs()) : total.add(amount);
  }
  return writeAmount(total);
}
