// What a region is worth. Amounts come ready to be shown.

import type { Initiative } from "../api/types";
import { colorNames, plural } from "./common";

const sente = (who: string, other: string) => ({
  name: `${who}’s sente`,
  meaning:
    `${who}’s play must be answered, so it costs no turn. ` + `${other} can spend a turn to prevent it: reverse sente.`,
});

const initiatives: Record<Initiative, { name: string; meaning: string }> = {
  settled: { name: "Settled", meaning: "No play here gains anything." },
  gote: { name: "Gote", meaning: "Whoever starts here spends a turn, and gains the temperature." },
  "black-sente": sente(colorNames.black, colorNames.white),
  "white-sente": sente(colorNames.white, colorNames.black),
  ko: { name: "Ko", meaning: "It takes more than one play to win, and each of them gains the temperature." },
};

export const valueWords = {
  temperature: "Temperature",
  mean: "Mean value",
  score: (size: string, sign: number) => (sign === 0 ? "0" : `${size} for ${sign > 0 ? "Black" : "White"}`),
  initiatives,
  neutral: { name: "Neutral", meaning: "A play here gains no point, and can wait until the end." },
  starts: (who: string) => `${who} starts`,
  leaves: (score: string) => `and leaves ${score}.`,
  noPlay: "and gains nothing by a play.",
  asGood: (points: string) => `or begin at ${points}`,
  swing: "The two results differ by",
  difference: (one: string, other: string, result: string) =>
    `${one} − ${other.startsWith("−") ? `(${other})` : other} = ${result}`,
  shared: (plays: number) => `They are ${plural(plays, "play")} apart`,
  quotient: (swing: string, plays: number, result: string) => `${swing} ÷ ${plays} = ${result}`,
  byTerritory: "Scores are Black’s less White’s: territory, and stones captured from now on.",
  byArea: "Scores are Black’s less White’s, by area. That makes a play 1 hotter than by territory.",
};

export const thermographWords = {
  name: "Thermograph.",
  wall: (who: string, corners: readonly string[]) => `If ${who} starts: ${corners.join(", ")}.`,
  corner: (score: string, temperature: string) => `${score} at temperature ${temperature}`,
  mast: (mean: string, temperature: string) => `The walls meet at ${mean}, at temperature ${temperature}.`,
  up: "Temperature",
  left: "← better for Black",
  right: "better for White →",
  caption:
    "The score if Black starts (left) or White does (right), when a pass earns the temperature. " +
    "Where the walls meet, a play is worth just as much as a pass.",
};

export const regionWords = {
  tap: "A tap on the board",
  taps: { block: "Marks an area", point: "Marks a point", play: "Plays" },
  title: "What is a play worth here?",
  lead:
    "Mark an empty area. A chain beside it is taken to be alive if it has a liberty elsewhere, and else is at stake. " +
    "If its wall has a gap, play stones to close it.",
  marked: (points: number) => `${plural(points, "point")} marked.`,
  clear: "Clear",
  working: "Working it out…",
  found: (temperature: string) => `The temperature is ${temperature}.`,
};
