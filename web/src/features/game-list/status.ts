import type { Claimed, Seat, Summary } from "../../api/types";
import { isSameRole } from "../../device/secrets";

export type GameStatus = "turn" | "waiting" | "over";

export const holdsSeat = (tokens: readonly Claimed[], { color, player }: Seat) =>
  tokens.some(({ you }) => isSameRole(you, { role: "seat", color, player }));

/** It is nobody's turn while a seat is empty: one may act already, but nobody is kept waiting. */
export function gameStatusOf(summary: Summary, tokens: readonly Claimed[]): GameStatus {
  if (summary.kind === "record" || summary.phase === "finished") return "over";
  const hasBegun = summary.seats.every(({ taken }) => taken);
  const awaited = [...summary.waiting_for, ...(summary.absent ?? [])];
  return hasBegun && awaited.some((seat) => holdsSeat(tokens, seat)) ? "turn" : "waiting";
}
