// What stands out in the readings of a game.

import type { Color, Reading, Verdict } from "../api/types";
import { byColor } from "../game/seats";

/** Anything less is within the error of the estimates. */
const LEAST_COST = 1;
const MOST_MISTAKES = 8;
const WHOLE_SHARE = 9;

export const PASS = "pass";

export type Judged = Reading & { played: Verdict };

const isMistake = (reading: Reading): reading is Judged =>
  reading.played !== null && reading.played.confirmed && reading.played.cost >= LEAST_COST;

const isMisjudged = (reading: Reading): reading is Judged => Boolean(reading.played?.misjudged);

/** The costliest first. */
export const largestMistakes = (readings: readonly Reading[]) =>
  readings
    .filter(isMistake)
    .sort((one, other) => other.played.cost - one.played.cost)
    .slice(0, MOST_MISTAKES);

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

/** An estimate, to a tenth of a point. */
export const estimated = (points: number) => (Math.round(points * 10) / 10 + 0).toFixed(1).replace("-", "−");
