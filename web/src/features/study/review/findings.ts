// What stands out in the readings of a game.

import { byColor } from "../../../api/colors";
import type { Color, Reading, Verdict } from "../../../api/types";
import { withoutCollisions } from "../../../lib/lists";

/** A point that a colour overlooks again within so many moves is one mistake, unless each time is a loss that lasts. */
const ONE_OVERSIGHT = 20;
const LASTING_LOSS = 2;
/** A mistake that was given straight back still weighs this share of its cost. */
const GIVEN_BACK = 0.2;
const MOST_MISTAKES = 8;
const WHOLE_SHARE = 9;

export const PASS = "pass";

export type JudgedReading = Reading & { played: Verdict };

const isMistake = (reading: Reading): reading is JudgedReading => reading.played?.confirmed === true;

const isMisjudged = (reading: Reading): reading is JudgedReading => Boolean(reading.played?.misjudged);

const isOneOversight = (one: JudgedReading, other: JudgedReading) =>
  one.played.color === other.played.color &&
  one.line[0] === other.line[0] &&
  Math.abs(one.moves - other.moves) <= ONE_OVERSIGHT;

/** How much of a cost lasted: from the colour's least lead in the round before to its greatest in the round after. */
function lastingOf({ moves, lead, played: { color, cost } }: JudgedReading, readings: readonly Reading[]): number {
  const [number, round] = [moves + 1, byColor(lead).length];
  const leads = (from: number, to: number) =>
    readings.slice(Math.max(from, 0), to).flatMap((at) => at.lead[color] ?? []);
  const lasting = Math.min(...leads(number - round, number)) - Math.max(...leads(number, number + round));
  return Math.min(lasting, cost);
}

/** First those that lost most for good, as `anygo analyze` lists them. The readings are the game's, from its start. */
export function largestMistakes(readings: readonly Reading[]): JudgedReading[] {
  const weighed = readings.filter(isMistake).map((mistake) => {
    const lasting = lastingOf(mistake, readings);
    return { mistake, lasting, weight: Math.max(lasting, GIVEN_BACK * mistake.played.cost) };
  });
  const all = weighed.sort((one, other) => other.weight - one.weight);
  const kept = withoutCollisions(
    all,
    (one, larger) => one.lasting < LASTING_LOSS && isOneOversight(one.mistake, larger.mistake),
  );
  return kept.slice(0, MOST_MISTAKES).map(({ mistake }) => mistake);
}

export const misjudgedTurns = (readings: readonly Reading[]) => readings.filter(isMisjudged);

/** The point or pass that would have been clearly better than the move that was made. */
export const betterMove = (reading: Reading | undefined) =>
  reading && (isMistake(reading) || isMisjudged(reading)) ? reading.line[0] : undefined;

/** Ownership as a board takes it. */
export const sharesOf = ({ ownership }: Reading): Partial<Record<Color, number[]>> =>
  Object.fromEntries(
    byColor(ownership).map(([color, digits]) => [color, Array.from(digits, (digit) => Number(digit) / WHOLE_SHARE)]),
  );

export function leaderOf({ lead }: Reading): [Color, number] {
  return byColor(lead).reduce((best, other) => (other[1] > best[1] ? other : best), ["black", -Infinity]);
}

/** Whether a comment has nothing but what a saved review says of every move. */
export const isComputersNote = (text: string) => text.split("\n\n").every((part) => part.startsWith("anygo: "));

/** An estimate, to a tenth of a point. */
export const formatEstimate = (points: number) => (Math.round(points * 10) / 10 + 0).toFixed(1).replace("-", "−");
