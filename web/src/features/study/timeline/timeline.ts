// A game's steps, grouped by move. Bids, handicap stones and setup are steps too, but have no number.

import { byColor, type Stones } from "../../../api/colors";
import type { Color, GameEvent, Setup, Step } from "../../../api/types";
import { type Amounts, type Round, roundsOf } from "../../bidding/rounds";
import { lastPlay, stonesAfter } from "../../game/positions";

export interface Move {
  /** The play or pass; none for move 0. */
  event?: GameEvent;
  color?: Color;
  /** None for a pass. */
  point?: string | undefined;
  /** The number of steps up to it, and up to any stones that were set up before the next. */
  steps: number;
  /** The temperature of the round that it begins. */
  opens?: string | undefined;
}

/** The moves by their numbers, from 0. */
export function movesOf(steps: readonly Step[]): Move[] {
  let latest: Move = { steps: 0 };
  const moves = [latest];
  let opens: string | undefined;
  steps.forEach((step, index) => {
    for (const event of step.events) {
      const isTurn = event.event === "play" || event.event === "pass";
      if (isTurn && step.moves >= moves.length) {
        latest = { event, color: event.color, point: "point" in event ? event.point : undefined, steps: 0, opens };
        moves.push(latest);
        opens = undefined;
      }
      if (isTurn || event.event === "edit") latest.steps = index + 1;
      if (event.event === "round") opens = event.temperature;
    }
  });
  return moves;
}

/** The steps before the move after `move`, its bids included. That is where a variation leaves the game. */
export function stepsBeforeNext(steps: readonly Step[], move: number): number {
  const next = steps.findIndex(({ moves }) => moves > move);
  return next < 0 ? steps.length : next;
}

/** The move at which the position after `count` steps is shown. */
export const moveAfter = (steps: readonly Step[], count: number) =>
  steps[Math.min(count, steps.length) - 1]?.moves ?? 0;

export interface Snapshot {
  stones: Stones;
  lastMove: string | null;
  /** The number of the move that placed each stone. */
  numbers: Record<string, string>;
  lost: Partial<Record<Color, number>>;
  income: Amounts;
  round: Round | undefined;
  confirming: boolean;
}

/** The game after its first `count` steps. */
export function snapshotAt(first: Setup["first_stones"], all: readonly Step[], count: number): Snapshot {
  const steps = all.slice(0, count);
  const placed = new Map<string, { color: Color; move: number }>();
  const setUp = (stones: Stones) => {
    for (const [color, points] of byColor(stones)) for (const point of points) placed.set(point, { color, move: 0 });
  };
  setUp(first);
  // No stone on a copy of the board gets a number, up to the step that ends it.
  for (const step of steps.filter(({ confirming }, index) => !confirming && !steps[index - 1]?.confirming)) {
    for (const event of step.events) {
      if (event.event === "edit") setUp(event.stones);
      if (event.event === "play" && event.point !== undefined)
        placed.set(event.point, { color: event.color, move: step.moves });
    }
  }
  const stones = stonesAfter(first, steps);
  const numbered = byColor(stones).flatMap(([color, points]) =>
    points.flatMap((point): [string, string][] => {
      const stone = placed.get(point);
      return stone?.color === color && stone.move > 0 ? [[point, String(stone.move)]] : [];
    }),
  );
  return {
    stones,
    lastMove: lastPlay(steps),
    numbers: Object.fromEntries(numbered),
    lost: steps.findLast((step) => step.lost)?.lost ?? {},
    income: steps.findLast((step) => step.pass_income)?.pass_income ?? {},
    round: roundsOf(steps).at(-1),
    confirming: steps.at(-1)?.confirming ?? false,
  };
}
