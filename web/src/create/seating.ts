import type { GameSettings, NewGame, Seat, SeatPlan } from "../api/types";
import { colorsOf } from "./draft";

export interface Sitter {
  /** `me` and `local` are both held by this device, but only `me` bears its owner's name. */
  kind: "me" | "computer" | "invited" | "local" | "open";
  name: string;
  level: number;
}

export const GENTLE_LEVEL = 2;

/** Who plays, and how. */
export interface Seating {
  /** The seats that have been changed, by `seatKey`. */
  sitters: Partial<Record<string, Sitter>>;
  byLot: boolean;
  listed: boolean;
  hints: boolean;
  referee: boolean;
}

export const USUAL_SEATING: Seating = { sitters: {}, byLot: false, listed: true, hints: false, referee: false };

export type Table = Pick<GameSettings, "colors" | "team_size" | "visibility">;

export const seatKey = ({ color, player }: Seat) => `${color} ${player}`;

export const seatsOf = (table: Table): Seat[] =>
  colorsOf(table).flatMap((color) =>
    Array.from({ length: table.team_size[color] ?? 1 }, (_, index) => ({ color, player: index + 1 })),
  );

export function sitterAt(seating: Seating, seat: Seat): Sitter {
  const isFirst = seat.color === "black" && seat.player === 1;
  return seating.sitters[seatKey(seat)] ?? { kind: isFirst ? "me" : "computer", name: "", level: GENTLE_LEVEL };
}

/** Which of the seating's switches make sense at this table. The others are neither offered nor sent. */
export function allowances(seating: Seating, table: Table) {
  const seats = seatsOf(table);
  return {
    byLot: new Set(colorsOf(table).map((color) => table.team_size[color] ?? 1)).size === 1,
    listed: seats.some((seat) => sitterAt(seating, seat).kind === "open"),
    hints: table.visibility === "open" && seats.length === table.colors,
    referee: table.visibility === "blind" || table.visibility === "phantom",
  };
}

function planOf(seat: Seat, { kind, name, level }: Sitter, myName: string): SeatPlan {
  if (kind === "computer") return { ...seat, kind, level };
  if (kind === "invited" || kind === "open") return { ...seat, kind };
  return { ...seat, kind: "own", name: (kind === "me" ? myName : name).trim() || undefined };
}

export function seatingRequest(seating: Seating, table: Table, myName: string): NewGame {
  const allowed = allowances(seating, table);
  return {
    seats: seatsOf(table).map((seat) => planOf(seat, sitterAt(seating, seat), myName)),
    by_lot: allowed.byLot && seating.byLot,
    listed: allowed.listed && seating.listed,
    hints: allowed.hints && seating.hints,
    referee: allowed.referee && seating.referee,
  };
}
