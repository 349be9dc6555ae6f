// The style sheet's colours, in a form that a canvas takes.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { StoneColor } from "../../api/colors";
import { STONE_COLORS } from "../model/position";

/** Each colour is `rgb(…)`. */
export interface Theme {
  wood: string;
  line: string;
  /** For what must be noticed on the wood. */
  mark: string;
  /** For text beside the wood. */
  ink: string;
  /** What a lattice is seen against, so that neither black nor white is lost in the page. */
  glow: string;
  stones: Record<StoneColor, string>;
  font: string;
}

function read(): Theme {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.transitionProperty = "none";
  // A token's own text may be `light-dark(…)`, which only an element resolves.
  const token = (name: string) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const stones = Object.fromEntries(STONE_COLORS.map((color) => [color, token(`stone-${color}`)]));
  const theme = {
    wood: token("wood"),
    line: token("wood-line"),
    mark: token("wood-mark"),
    ink: token("ink-soft"),
    glow: token("lattice-glow"),
    stones: stones as Theme["stones"],
    font: getComputedStyle(probe).fontFamily,
  };
  probe.remove();
  return theme;
}

let current: ReadonlySignal<Theme> | undefined;

/** The theme, which changes with light and dark, and when the typeface arrives. */
export function pageTheme(): ReadonlySignal<Theme> {
  if (current) return current;
  const theme = signal(read());
  const renew = () => (theme.value = read());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", renew);
  new MutationObserver(renew).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  document.fonts.addEventListener("loadingdone", renew);
  return (current = theme);
}

/** A colour moved a part of the way to a grey, such as 0 or 255. */
export function mixWithGrey(color: string, grey: number, part: number, alpha = 1): string {
  const channels = (color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  return `rgba(${channels.map((channel) => Math.round(channel + (grey - channel) * part)).join()},${alpha})`;
}
