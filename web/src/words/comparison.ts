// One game under every rule set.

import type { DifferenceReason } from "../api/types";
import { plural } from "./common";

const MAX_POINTS = 16;

export const comparisonWords = {
  title: "The rules side by side",
  failed: "This game cannot be compared",
  toGame: "Back to the game",
  toRules: "How the rules differ",
  board: (rules: string) => `The last position, counted by these rules: ${rules}`,
  sameResult: "Every rule set gives the same result.",
  sameWinner: (results: number) => `One winner, by ${results} different margins.`,
  unlessDead: "One winner, unless the dead stones are left to stand.",
  otherWinner: "The rules decide who wins this game.",
  komi: (amounts: string) => `komi ${amounts}`,
  kept: "The komi and the bids stay as they were played.",
  unfinished: "The game looks unfinished, so the counts say little: much of the board is nobody’s yet.",
  results: "Results",
  choose: "Choose a rule set to see its count",
  asAssumed: "as assumed",
  asPlayed: "as played",
  sum: (rules: string) => `The count: ${rules}`,
  objection: (rules: string, cause: string) => `${rules}: the game could not have gone this way. At ${cause}.`,
  why: "Why they differ",
  plain: (result: string) => `By territory less lost stones, with komi: ${result}. Some rule sets depart from that.`,
  noDifference: "Nothing in this game favours a colour under one rule set and not under another.",
  gain: (color: string, points: string) => `${color}\u00a0${points}`,
  favours: (color: string, points: string) => `${color} +${points}`,
  light: (reason: string) => `Show on the board: ${reason}`,
  lit: (reason: string, holdsHere: boolean) =>
    `In blue${holdsHere ? "" : ", under other rules"}: ${reason.toLowerCase()}`,
  points: (names: readonly string[]) =>
    names.length > MAX_POINTS ? `${plural(names.length, "point")} are lit.` : `Lit: ${names.join(", ")}.`,
  dead: (stones: number, isFound: boolean) => {
    const dead = stones === 0 ? "no dead stones" : plural(stones, "dead stone");
    return isFound ? `The computer found ${dead}.` : `It is counted with ${dead}.`;
  },
  toggle: "Choose a group to mark it dead or alive.",
  reset: "Undo my marks",
  reasons: {
    stones: {
      name: "Stones count too",
      text: "Every stone that was put on the board is worth a point, whether it stayed or was captured.",
    },
    neutral: { name: "Neutral points are shared", text: "They go in equal parts to the colours that touch them." },
    "group-tax": { name: "Each group pays for two eyes", text: "It could never fill them, so more groups cost more." },
    seki: { name: "Eyes in seki are no territory", text: "A group that lives only by stalemate scores nothing." },
    "must-fill": {
      name: "Some points must be filled",
      text: "Their owner would have to play there once the neutral points are filled.",
    },
    "pass-stones": {
      name: "A pass costs a stone",
      text: "Each pass gives up a prisoner, and the last colour passes last.",
    },
    compensation: { name: "The handicap is made up for", text: "Black’s extra stones are paid for in points." },
    income: { name: "Passes after a dispute", text: "They are paid differently, as the ways of counting differ." },
    "dead-stand": {
      name: "Dead stones stand",
      text: "What was not captured is alive, and the territory around it is shared.",
    },
    "seki-untaxed": { name: "A seki pays no tax", text: "A group in seki has no territory to keep eyes in." },
    tie: { name: "Black wins a tie", text: "The scores are equal, and these rules know no draw." },
  } satisfies Record<DifferenceReason, { name: string; text: string }>,
};
