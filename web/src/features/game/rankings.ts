// The order in which the colours finished.

import { COLORS } from "../../api/colors";
import type { Color, Setup, State, Step } from "../../api/types";
import { toExact } from "../../lib/amounts";

export interface Ranking {
  color: Color;
  /** From 1. After two joint firsts comes the third. */
  place: number;
  isJoint: boolean;
  /** How it left the game, if it did. A record does not tell. */
  exit: "resigned" | "time" | "unknown" | null;
}

function exitOf(color: Color, { kind }: Setup, { left }: State, steps: readonly Step[]): Ranking["exit"] {
  if (!left?.includes(color)) return null;
  const step = steps.findLast(({ events }) => events.some((one) => one.event === "leave" && one.color === color));
  if (kind === "record" || !step) return "unknown";
  // A resignation is a player's action, and a timeout is nobody's.
  return step.player === null ? "time" : "resigned";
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
      exit: exitOf(color, setup, state, steps),
    }))
    .sort((one, other) => one.place - other.place);
}
