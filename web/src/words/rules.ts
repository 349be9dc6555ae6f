// The page on how the rule sets differ.

import type { Compensation, Counting, DiagramTopic, Disputes, Ko, Placement } from "../api/types";

export const rulesWords = {
  title: "How the rules differ",
  lead:
    "Every rule set plays the same game, until it does not. Here is where they part, with each verdict given by " +
    "the referee that runs your own games.",
  failed: "The rules could not be fetched",
  bring: {
    title: "Count your own game under all of them",
    text: "Choose a record, or drop it on this page. It is kept on this server, for anybody who has its link.",
    played: "A game that was played here can be compared from its replay.",
    games: "My games",
  },
};

export const diagramWords = {
  title: "Where it matters",
  lead: "None of these games has komi or bids.",
  topics: {
    suicide: {
      name: "Suicide",
      text: "Black fills the last liberty of its own two stones. That can be a ko threat, or win a capturing race.",
    },
    repetition: {
      name: "Repetition",
      text:
        "Black gives up two stones and takes one back. The stones then stand as they did before, but with the " +
        "other colour to play.",
    },
    "triple-ko": {
      name: "Triple ko",
      text: "Each colour is in atari in turn, and escapes by taking a ko. After six moves all is as it was.",
    },
    "bent-four": {
      name: "Bent four in the corner",
      text:
        "White denies that the corner is dead, so Black starts the ko. White uses the seki on the right as a " +
        "threat. Where disputes are settled on a copy of the board, no threat lets White take back. In Tibet nobody " +
        "may play where a stone was just taken.",
    },
    "pass-stones": {
      name: "Pass stones",
      text:
        "Black plays last, and so has one stone more. Area counts it and territory does not, unless each pass " +
        "costs a stone and White must pass last.",
    },
    seki: {
      name: "Eyes in seki",
      text:
        "Neither colour dares to fill a shared liberty, so all live. Black has two eyes and White none. Japan and " +
        "Korea do not count them, and no stone could stay in them.",
    },
    "group-tax": {
      name: "Group tax",
      text: "Where only stones count, each group must leave two eyes empty. Black has two groups, and White one.",
    },
    compensation: {
      name: "Compensation",
      text: "Under area counting, Black’s three handicap stones are three points. Some rules give them back to White.",
    },
  } satisfies Record<DiagramTopic, { name: string; text: string }>,
  allowed: (turn: string) => `${turn} is allowed`,
  refused: (turn: string) => `${turn} is forbidden`,
  endedEarly: "The passes end the game, and every stone stands",
  voided: (turns: number) => `No result, after ${turns} moves`,
  play: (color: string, point: string) => `${color} ${point}`,
  pass: (color: string) => `${color} passes`,
  dispute: (color: string) => `${color} disputes`,
  start: "The start",
  next: (turn: string) => `Next: ${turn}`,
  step: (frame: number, last: number) => `${frame} of ${last}`,
  steps: (name: string) => `The moves of ${name}`,
  back: "Previous move",
  forward: "Next move",
  again: "From the start",
  stonesOf: (color: string, points: readonly string[]) => `${color}: ${points.join(", ") || "no stones"}.`,
  lit: (points: readonly string[]) => `Lit: ${points.join(", ")}.`,
};

export const ruleSetTableWords = {
  title: "The table of differences",
  lead: "Most rows follow Craig R. Hutchinson’s comparison of 2006. In a new game you can mix them.",
  rules: "Rule set",
  komi: "Komi",
  placement: "Handicap stones",
  yes: "Yes",
  no: "No",
  counts: { area: "Area", territory: "Territory", stones: "Stones" } satisfies Record<Counting, string>,
  kos: {
    basic: "Basic ko",
    positional: "Positional",
    situational: "Situational",
    spight: "Spight’s",
    tibetan: "Tibetan",
    ing: "Ing’s",
  } satisfies Record<Ko, string>,
  disputes: { play: "Play on", confirm: "On a copy", none: "All stand" } satisfies Record<Disputes, string>,
  placements: { fixed: "Fixed", free: "Free" } satisfies Record<Placement, string>,
  compensations: { none: "None", n: "n", "n-1": "n − 1" } satisfies Record<Compensation, string>,
  note:
    "What departs from the commonest choice is in bold. Under Ing’s rules Black also wins a tie, in Tibetan Go White " +
    "starts, and Bill Spight’s Bid Go adds the bids.",
  glossary: "What the words mean",
};

export const komiTableWords = {
  title: "The table of komi",
  lead:
    "This is Craig R. Hutchinson’s table. By area the two totals add up to the board, so Black’s total alone decides " +
    "the game. A half is a neutral point, shared.",
  board: "Board",
  caption: (board: string, points: number) => `Results on ${board}, which has ${points} points`,
  komi: "Komi",
  mustExceed: "Black must exceed",
  total: (total: string) => `Black has ${total}`,
  draw: "Draw",
};
