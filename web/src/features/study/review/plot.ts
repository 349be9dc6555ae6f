// The shapes of a graph over a game. Its SVG is one unit wide for each move, and 100 high.

export const HEIGHT = 100;

export type Sample = readonly [move: number, value: number];

export interface Scale {
  low: number;
  high: number;
  y: (value: number) => number;
}

const ROUND_FACTORS = [1, 1.5, 2, 3, 4, 5, 6, 8, 10];
/** A spike is so many times higher than nine values in ten. */
const SPIKE = 1.25;
const USUAL_SHARE = 0.9;
const MIN_SPIKE = 15;

/** The least round number that is not below `size`, nor below 1. */
export function roundUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(size, 1)));
  return ROUND_FACTORS.map((factor) => factor * power).find((round) => round >= size) ?? size;
}

/** A scale with round ends that holds 0 and all the values, and reaches at least `reach` to either side. */
export function scaleOf(values: readonly number[], reach: { below: number; above: number }): Scale {
  const most = values.reduce((one, other) => Math.max(one, other), reach.above);
  const least = values.reduce((one, other) => Math.min(one, other), -reach.below);
  const [low, high] = [least < 0 ? -roundUp(-least) : 0, roundUp(most)];
  return { low, high, y: (value) => Math.round((10 * HEIGHT * Math.max(high - value, 0)) / (high - low)) / 10 };
}

/** The values that a scale must hold. A rare spike would flatten all the rest, and so may run off the top. */
export function withoutSpikes(values: readonly number[]): number[] {
  const usual = values.toSorted((one, other) => one - other)[Math.floor(USUAL_SHARE * values.length)] ?? 0;
  return values.map((value) => Math.min(value, Math.max(SPIKE * usual, MIN_SPIKE)));
}

const joined = (samples: readonly Sample[], { y }: Scale) =>
  samples.map(([move, value]) => `${move} ${y(value)}`).join("L");

export const lineOf = (samples: readonly Sample[], scale: Scale) =>
  samples.length ? `M${joined(samples, scale)}` : "";

/** What lies between a line and 0. */
export function areaOf(samples: readonly Sample[], scale: Scale): string {
  const [first, last] = [samples[0], samples.at(-1)];
  return first && last ? `${lineOf([[first[0], 0], ...samples, [last[0], 0]], scale)}Z` : "";
}

/** Tiny lines, whose round caps stay round however the graph is stretched. WebKit stretches those of no length. */
export const dotsOf = (samples: readonly Sample[], { y }: Scale) =>
  samples.map(([move, value]) => `M${move} ${y(value)}v0.01`).join("");

/** The part of a line on one side of 0. It runs along 0 elsewhere, from just where the line crosses. */
export function sideOf(samples: readonly Sample[], sign: 1 | -1): Sample[] {
  return samples.flatMap(([move, value], index): Sample[] => {
    const [earlier, before] = samples[index - 1] ?? [move, value];
    const kept: Sample = [move, value * sign > 0 ? value : 0];
    return before * value < 0 ? [[earlier + ((move - earlier) * before) / (before - value), 0], kept] : [kept];
  });
}
