import type { Color } from "./types";

/** In turn order. */
export const COLORS: readonly Color[] = ["black", "white", "red", "blue", "yellow", "green"];

/** A stone in one-colour play is `unknown`. */
export type StoneColor = Color | "unknown";

export type ByColor<T> = Partial<Record<Color, T>>;

/** The points on which each colour has stones. */
export type Stones = ByColor<string[]>;

/** The entries of an object by colour, in turn order. */
export function byColor<T>(values: Readonly<ByColor<T>>): [Color, T][] {
  return COLORS.flatMap((color): [Color, T][] => {
    const value = values[color];
    return value === undefined ? [] : [[color, value]];
  });
}
