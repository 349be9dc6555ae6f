// The rounds of a game with bidding, gathered from its steps.

import type { Color, GameEvent, Step } from "../../api/types";
import { sumAmounts } from "../../lib/amounts";

export type Amounts = Partial<Record<Color, string>>;

export interface Round {
  /** From 1. The round that follows a dispute has no bids, and no number. */
  number: number | null;
  bids: Amounts;
  temperature: string;
  starter: Color;
  /** The board plays made in it. */
  plays: number;
  /** What each colour earned in it. */
  income: Amounts;
  /** Null while it goes on, or if the game was given up during it. */
  stop: RoundStop | null;
}

/** Why a round stopped: a second pass in one position, after which the referee passed for `evened`, or a sale. */
export type RoundStop = { cause: "second-pass"; by: Color; evened: Color[] } | { cause: "sold"; by: Color };

export function roundsOf(steps: readonly Step[]): Round[] {
  const rounds: Round[] = [];
  let current: Round | null = null;
  let numbered = 0;
  for (const { events } of steps) {
    for (const event of events) {
      if (event.event === "round") {
        const { bids, temperature, starter } = event;
        const number = Object.keys(bids).length > 0 ? ++numbered : null;
        current = { number, bids, temperature, starter, plays: 0, income: {}, stop: null };
        rounds.push(current);
      } else if (current && event.event === "play") {
        current.plays++;
      } else if (current && (event.event === "pass" || event.event === "payment")) {
        current.income[event.color] = sumAmounts([current.income[event.color] ?? "0", event.income]);
      } else if (current && ["bidding", "counting", "finish"].includes(event.event)) {
        current.stop = stopOf(events);
        current = null;
      }
    }
  }
  return rounds;
}

function stopOf(events: readonly GameEvent[]): RoundStop | null {
  const play = events.find((event) => event.event === "play");
  if (play) return events.some(({ event }) => event === "payment") ? { cause: "sold", by: play.color } : null;
  const [own, ...added] = events.filter((event) => event.event === "pass");
  return own && !own.referee ? { cause: "second-pass", by: own.color, evened: added.map(({ color }) => color) } : null;
}
