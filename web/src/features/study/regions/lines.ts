// The lines of play in a region. Nothing is judged: each play names its captures.

import { byColor, type Stones } from "../../../api/colors";
import type { Color, LocalPlay, RegionValue } from "../../../api/types";
import type { Scene } from "../../../board/model/scene";
import { toExact, writeAmount } from "../../../lib/amounts";

/** The first plays of the line in which one colour starts. */
export interface LinePosition {
  starter: Color;
  plays: number;
}

/** The stones after some plays, of which those that still stand bear their numbers. */
export function afterPlays(stones: Stones, plays: readonly LocalPlay[]): Scene {
  const after: Stones = { ...stones };
  const labels = new Map<string, string>();
  plays.forEach(({ color, point, captured }, index) => {
    after[color] = [...(after[color] ?? []), point];
    labels.set(point, String(index + 1));
    for (const [other, points] of byColor(after)) after[other] = points.filter((name) => !captured.includes(name));
    for (const name of captured) labels.delete(name);
  });
  return { stones: after, labels: Object.fromEntries(labels), lastMove: plays.at(-1)?.point };
}

/** A region with both colours' best plays, or else at a place in one of its lines. */
export function regionScene(stones: Stones, { points, first }: RegionValue, place: LinePosition | undefined): Scene {
  if (!place) return { stones, region: points, best: { black: first.black?.best, white: first.white?.best } };
  return { ...afterPlays(stones, first[place.starter]?.line.slice(0, place.plays) ?? []), region: points };
}

export interface SwingCalculation {
  /** The means after Black's line and after White's. */
  black: string;
  white: string;
  swing: string;
  /** How many more plays Black has made after its own line than after White's. */
  tally: number;
}

const blacksSurplus = (line: readonly LocalPlay[]) =>
  line.reduce((surplus, { color }) => surplus + (color === "black" ? 1 : -1), 0);

/** The temperature as the swing between the two lines, shared among the plays between them, where that gives it. */
export function swingCalculationOf({
  first: { black, white },
  temperature,
}: RegionValue): SwingCalculation | undefined {
  if (!black || !white) return undefined;
  const swing = toExact(black.mean_after).sub(white.mean_after);
  const tally = blacksSurplus(black.line) - blacksSurplus(white.line);
  if (tally <= 0 || !swing.div(tally).equals(temperature)) return undefined;
  return { black: black.mean_after, white: white.mean_after, swing: writeAmount(swing), tally };
}
