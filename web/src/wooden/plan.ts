import type { Bidding, Color, NewGame, SeatPlan } from "../api/types";
import { COLORS } from "../words/common";

/** What the form for a game at a wooden board holds. */
export interface Plan {
  phones: "one" | "each";
  names: Partial<Record<Color, string>>;
  board: string;
  count: "territory" | "area";
  step: string;
  colors: number;
  bidding: Exclude<Bidding, "none">;
  komi: string;
}

export const USUAL_PLAN: Plan = {
  phones: "one",
  names: {},
  board: "19",
  count: "territory",
  step: "1/2",
  colors: 2,
  bidding: "spight",
  komi: "",
};

/** The colours that are played on this phone. */
export const ownColors = ({ phones, colors }: Plan) => COLORS.slice(0, phones === "one" ? colors : 1);

export function newGameOf(plan: Plan): NewGame {
  const { count, colors, bidding } = plan;
  const seats = COLORS.slice(0, colors).map((color): SeatPlan => {
    if (!ownColors(plan).includes(color)) return { color, kind: "invited" };
    return { color, kind: "own", name: plan.names[color]?.trim() || undefined };
  });
  const board = plan.board.replaceAll("×", "x").replaceAll(" ", "");
  const komi = plan.komi.trim() || undefined;
  return { wooden: true, rules: "bid", board, count, colors, bidding, bid_step: plan.step, komi, seats };
}
