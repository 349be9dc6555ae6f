// The value trainer. Amounts come ready to be shown.

import type { ProblemKind } from "../api/types";
import { plural } from "./common";

const kinds: Record<ProblemKind, string> = { bid: "Bid", largest: "Largest" };
const questions: Record<ProblemKind, string> = { bid: "What would you bid?", largest: "Which play is largest?" };

export const trainerWords = {
  title: "Value trainer",
  board: (number: number) => `The board of problem ${number}`,
  kind: "Question",
  kinds,
  level: "Level",
  levels: ["Easy", "Medium", "Hard"],
  problem: (number: number) => `Problem ${number}`,
  tally: (right: number, asked: number) => `${right} of ${asked} right`,
  streak: (length: number) => `${length} in a row`,
  resetTally: "Reset the tally",

  questions,
  setting: (regions: number) =>
    `Only the tinted ${regions === 1 ? "region is" : "regions are"} unsettled, and all other stones are alive.`,
  bidLead: "Bid what the largest play gains, counted by territory.",
  playLead: (who: string) => `${who} to play. Choose a point on the board.`,
  bid: "Your bid",
  bidHint: "Such as 2, 1.5 or 3/4. Two decimals are enough.",
  notANumber: "Write a number, such as 2, 1.5 or 3/4.",
  occupied: (point: string) => `There is a stone on ${point}. Choose an empty point.`,
  check: "Check",
  giveUp: "Show the answer",
  next: "Next problem",

  verdicts: { right: "Right", close: "Close", wrong: "Not this time", shown: "The answer" },
  worth: (temperature: string, letter: string) => `The largest play, in region ${letter}, gains ${temperature}.`,
  tooHigh: (bid: string) => `You bid ${bid}. At that price a pass would earn more than the play.`,
  tooLow: (bid: string) => `You bid ${bid}. At that price the other colour would be glad to start.`,
  largest: (points: string, letter: string, temperature: string) =>
    `The largest play is ${points}, in region ${letter}. It gains ${temperature}.`,
  anyOf: (points: readonly string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(points),
  smaller: (point: string, letter: string, temperature: string) =>
    `You chose ${point}, in region ${letter}, where the best play gains ${temperature}.`,
  wrongPoint: (point: string) => `You chose ${point}: the right region, but not its best point.`,
  outside: (point: string) => `You chose ${point}, where nothing is left to gain.`,
  regions: (count: number) => `${plural(count, "region")}, with the temperature of each`,
  region: (letter: string, temperature: string) => `${letter} = ${temperature}`,
};
