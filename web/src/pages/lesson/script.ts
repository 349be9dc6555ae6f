// The lesson's position, and its opponent. The learner is Black.
//
//   7  X O O O x O .
//   6  X X X X X O .
//   5  . . X O O O .
//   4  . . X O . O O
//   3  . X X O . . .
//   2  . X O O O O .
//   1  . X X y X O .
//      A B C D E F G
//
// White's group lives even if White always passes, so nothing that the learner does can upset the script.

import type { ActionRequest, Preview, PreviewRequest, RefereeState } from "../../api/types";
import { nearestBid } from "../../features/bidding/range";
import { toExact } from "../../lib/amounts";

const points = (names: string) => names.split(" ");

export const POSITION: PreviewRequest = {
  board: 7,
  rules: "bid",
  bid_step: "1/2",
  setup: {
    black: points("A7 A6 B6 C6 D6 E6 C5 C4 B3 C3 B2 B1 C1 E1"),
    white: points("B7 C7 D7 F7 F6 D5 E5 F5 D4 F4 G4 D3 C2 D2 E2 F2 F1"),
  },
};

const WHITE_TERRITORY = points("G7 G6 G5 E4 E3 F3 G3 G2 G1");

/** A play that gains something: half the difference between Black's making it and White's. */
export interface Prize {
  label: "x" | "y";
  point: string;
  worth: string;
}

const PRIZES: readonly Prize[] = [
  { label: "x", point: "E7", worth: "3" },
  { label: "y", point: "D1", worth: "1" },
];

/** Too little for the first prize and too much for the second, so that a good learner sees both sides of a bid. */
const WHITE_BID = "2";

/** Those that nobody has taken, the best first. */
export function prizesLeft(actions: readonly ActionRequest[]): Prize[] {
  return PRIZES.filter(({ point }) => !actions.some((action) => action.do === "play" && action.point === point));
}

export const isPrize = (point: string) => PRIZES.some((prize) => prize.point === point);

export function deadStones({ stones }: RefereeState): string[] {
  return WHITE_TERRITORY.filter((point) => stones.black?.includes(point));
}

/** What White does now, if it is waited for. In counting it goes first, so that the learner sees a sum to accept. */
export function whiteReply({ state, bid_range }: Preview, actions: readonly ActionRequest[]): ActionRequest | null {
  const color = "white";
  if (!state.to_act.includes(color)) return null;
  const [prize] = prizesLeft(actions);
  // With no prize left White bids 0 at most, so it starts no round in which it would have to play.
  if (bid_range) return { do: "bid", color, amount: nearestBid(toExact(prize ? WHITE_BID : "0"), bid_range) };
  if (state.phase === "counting") return { do: "accept", color, dead: deadStones(state) };
  const plays = prize && (state.must_play === true || toExact(prize.worth).gt(state.temperature ?? "0"));
  return plays ? { do: "play", color, point: prize.point } : { do: "pass", color };
}
