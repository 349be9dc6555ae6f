// Stepping through a game or a record. Amounts come ready to be shown.

import type { Compensation } from "../api/types";
import { plural } from "./common";

export const replayWords = {
  versus: (names: readonly string[]) => names.join(" – "),
  tab: (title: string, move: number) => `${title}, move ${move}`,
  board: (move: number) => `The board after move ${move}`,
  controls: "Step through the game",
  first: "First position",
  back: "One move back",
  forward: "One move on",
  last: "Last position",
  play: "Play the moves",
  pause: "Pause",
  slider: "Move",
  place: (move: number, last: number) => `Move ${move} of ${last}`,
  placeInVariation: (move: number, last: number) => `Variation, ${move} of ${last}`,
  start: "Before the first move.",
  captured: (count: number) => `${plural(count, "stone")} lost`,
  capturedBriefly: (count: number) => `${count} lost`,
  income: (amount: string) => `${amount} earned`,
  round: (number: number | null) => (number === null ? "Resumed play" : `Round ${number}`),
  onCopy: "Life and death are being settled on a copy of the board.",
  live: "This game is still being played. New moves appear as they are made.",
  lost: "No connection. Trying again…",
  toGame: "Back to the game",
  panels: "Show",
  moves: "Moves",
  review: "Review",
  region: "Region",
  count: "Count",
  about: "About",
  noMoves: "There are no moves.",
  pass: "pass",
  moveLabel: (move: number, color: string, what: string) => `${move}: ${color}, ${what}`,
  numbers: "Move numbers",
  copyLink: "Copy link",
  copied: (move: number) => `The link to move ${move} is copied.`,
  notCopied: "Copy the link from the address bar.",
  download: "Download SGF",
  playOn: "Play on from here",
  hiddenTitle: "Not while the stones are hidden",
  hidden:
    "Keeping the board in your head is part of this game, so nobody can step through it yet. " +
    "It opens up when counting begins.",
};

export const aboutWords = {
  title: "Game",
  event: "Event",
  date: "Date",
  place: "Place",
  board: "Board",
  rules: "Rules",
  komi: "Komi",
  komiOf: (color: string, amount: string) => `${amount} for ${color}`,
  handicap: "Handicap",
  stones: (count: number) => plural(count, "stone"),
  result: "Result",
  problems: (count: number) => `${plural(count, "remark")} on this record`,
  asItStands: "It is shown as it stands.",
};

export const assumptionWords = {
  recordedWith: (clauses: readonly string[]) => `The count gives exactly the recorded result ${clauses.join(", or ")}.`,
  rules: (names: readonly string[]) =>
    `under ${new Intl.ListFormat("en", { type: "disjunction" }).format(names)} rules`,
  komi: (amount: string) => `with a komi of ${amount}`,
  compensation: {
    none: "with nothing for the handicap stones",
    n: "with a point for each handicap stone",
    "n-1": "with a point for each handicap stone but the first",
  } satisfies Record<Compensation, string>,
};

export const studyCountWords = {
  counting: "Counting…",
  rules: "Count by",
  asPlayed: (rules: string) => `${rules}, as played`,
  asAssumed: (rules: string) => `${rules}, as assumed`,
  recorded: (result: string) => `Recorded: ${result}`,
  agrees: "That is the recorded result.",
  midGame: "The game went on from here, and only closed territory counts.",
  toggle: "Click a stone to mark it dead or alive.",
  sideBySide: "All rules side by side",
  reset: "Reset the dead stones",
  seki: (points: string) => `Eyes in seki count for nobody: ${points}.`,
  mustFill: (points: string) => `No territory, since it would have to be filled: ${points}.`,
};
