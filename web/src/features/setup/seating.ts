import type { GameSettings, NewGame, Seat, SeatPlan } from "../../api/types";
import { colorsOf } from "./draft";

export interface SeatChoice {
  /** `me` and `local` are both held by this device, but only `me` bears its owner's name. */
  kind: "me" | "computer" | "invited" | "local" | "open";
  name: string;
  level: number;
}

export const EASY_LEVEL = 2;
export const MAX_TEAM = 32;

/** Who plays, and how. */
export interface Seating {
  /** The seats that have been changed, by `seatKey`. Browsers hold this name in their history entries. */
  sitters: Partial<Record<string, SeatChoice>>;
  byLot: boolean;
  listed: boolean;
  hints: boolean;
  referee: boolean;
}

export const DEFAULT_SEATING: Seating = { sitters: {}, byLot: false, listed: true, hints: false, referee: false };

export type TeamSettings = Pick<GameSettings, "colors" | "team_size" | "visibility">;

export const seatKey = ({ color, player }: Seat) => `${color} ${player}`;

export const seatsOf = (teamSettings: TeamSettings): Seat[] =>
  colorsOf(teamSettings).flatMap((color) =>
    Array.from({ length: teamSettings.team_size[color] ?? 1 }, (_, index) => ({ color, player: index + 1 })),
  );

export function choiceAt(seating: Seating, seat: Seat): SeatChoice {
  const isFirst = seat.color === "black" && seat.player === 1;
  return seating.sitters[seatKey(seat)] ?? { kind: isFirst ? "me" : "computer", name: "", level: EASY_LEVEL };
}

/** Which of the seating's switches make sense at this table. The others are neither offered nor sent. */
export function availableOptions(seating: Seating, teamSettings: TeamSettings) {
  const seats = seatsOf(teamSettings);
  return {
    byLot: new Set(colorsOf(teamSettings).map((color) => teamSettings.team_size[color] ?? 1)).size === 1,
    listed: seats.some((seat) => choiceAt(seating, seat).kind === "open"),
    hints: teamSettings.visibility === "open" && seats.length === teamSettings.colors,
    referee: teamSettings.visibility === "blind" || teamSettings.visibility === "phantom",
  };
}

function planOf(seat: Seat, { kind, name, level }: SeatChoice, myName: string): SeatPlan {
  if (kind === "computer") return { ...seat, kind, level };
  if (kind === "invited" || kind === "open") return { ...seat, kind };
  return { ...seat, kind: "own", name: (kind === "me" ? myName : name).trim() || undefined };
}

export function seatingRequest(seating: Seating, teamSettings: TeamSettings, myName: string): NewGame {
  const allowed = availableOptions(seating, teamSettings);
  return {
    seats: seatsOf(teamSettings).map((seat) => planOf(seat, choiceAt(seating, seat), myName)),
    by_lot: allowed.byLot && seating.byLot,
    listed: allowed.listed && seating.listed,
    hints: allowed.hints && seating.hints,
    referee: allowed.referee && seating.referee,
  };
}
