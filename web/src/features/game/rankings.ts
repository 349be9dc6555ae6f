// The order in which the colours finished.

import { COLORS } from "../../api/colors";
import type { Color, Setup, State, Step } from "../../api/types";
import { toExact } from "../../lib/amounts";
import { clockAfter } from "./clock";

export interface Ranking {
  color: Color;
  /** From 1. After two joint firsts comes the third. */
  place: number;
  isJoint: boolean;
  /** How it left the game, if it did. A record does not tell. */
  exit: "resigned" | "time" | "unknown" | null;
}

function exitOf(color: Color, { kind, clock }: Setup, { left, clocks }: State): Ranking["exit"] {
  if (!left?.includes(color)) return null;
  if (kind === "record") return "unknown";
  const reading = clocks?.[color];
  return clock && reading && clockAfter(clock, reading, 0).ms === 0 ? "time" : "resigned";
}

/** Those that played to the end by score, then the others, the last to leave first. Empty without winners. */
export function rankingsOf(setup: Setup, state: State, steps: readonly Step[]): Ranking[] {
  const { winners, score, left = [] } = state;
  if (!winners?.length) return [];
  const leavers = steps.flatMap(({ events }) => events.flatMap((one) => (one.event === "leave" ? [one.color] : [])));
  const stay = (color: Color) => (left.includes(color) ? leavers.lastIndexOf(color) : leavers.length);
  const isAhead = (one: Color, other: Color) => {
    if (stay(one) !== stay(other)) return stay(one) > stay(other);
    if (winners.includes(one) !== winners.includes(other)) return winners.includes(one);
    return toExact(score?.[one] ?? "0").gt(score?.[other] ?? "0");
  };
  const colors = COLORS.slice(0, setup.settings.colors);
  const placeOf = (color: Color) => 1 + colors.filter((other) => isAhead(other, color)).length;
  return colors
    .map((color) => ({
      color,
      place: placeOf(color),
      isJoint: colors.some((other) => other !== color && placeOf(other) === placeOf(color)),
      exit: exitOf(color, setup, state),
    }))
    .sort((one, other) => one.place - other.place);
}
