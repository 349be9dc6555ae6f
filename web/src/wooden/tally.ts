// A colour's own count, from the figures that a player reads off the board.

import Fraction from "fraction.js";
import type { Counting } from "../api/types";
import { readAmount, writeAmount } from "../game/exact";

export type Part = "territory" | "lost" | "stones" | "eyes";

export type Figures = Partial<Record<Part, string>>;

export const PARTS: Record<Counting, readonly Part[]> = {
  territory: ["territory", "lost"],
  area: ["territory", "stones"],
  stones: ["territory", "stones", "eyes"],
};

export const isDeducted = (part: Part) => part === "lost" || part === "eyes";

export const isBlank = (typed = "") => typed.trim() === "";

export const isUnreadable = (typed = "") => !isBlank(typed) && !readAmount(typed);

/** Whether a figure is more than the board can hold. More stones than that may have been lost, one after another. */
export function isBeyondBoard(part: Part, typed: string | undefined, points: number): boolean {
  const amount = readAmount(typed ?? "");
  if (!amount || part === "lost") return false;
  return amount.abs().gt(points) || (amount.lt(0) && !isDeducted(part));
}

/** Null until the territory is given and all can be read. Any other figure that is left blank is 0. */
export function tallyOf(figures: Figures, count: Counting): string | null {
  if (isBlank(figures.territory) || PARTS[count].some((part) => isUnreadable(figures[part]))) return null;
  let total = new Fraction(0);
  for (const part of PARTS[count]) {
    const amount = readAmount(figures[part] ?? "") ?? new Fraction(0);
    // Whoever types −3 for three lost stones means the same as 3.
    total = isDeducted(part) ? total.sub(amount.abs()) : total.add(amount);
  }
  return writeAmount(total);
}
