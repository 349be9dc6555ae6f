// The review of a game. Amounts come ready to be shown, and a better move of null is a pass.

export const reviewWords = {
  sketching: "Sketching the game…",
  searching: "Looking for mistakes…",
  stopped: "Stopped.",
  done: "Reviewed. Every figure is an estimate.",
  progress: "Positions searched",
  stop: "Stop",
  resume: "Resume",
  ownership: "Owners",
  key: "The stones are the bids, and the dashed line is what a pass earned.",
  notes: "Notes",
};

export const graphWords = {
  lead: "Lead",
  temperature: "Temperature",
  byMove: (name: string) => `${name}, by move`,
  at: (move: number, value: string) => `Move ${move}: ${value}`,
  unread: "not read yet",
  leads: (who: string, points: string) => (points === "0.0" ? "Even" : `${who} by ${points}`),
};

export const verdictWords = {
  agrees: "The computer agrees.",
  mistake: (cost: string, better: string | null) => `That cost about ${cost} points: ${better ?? "a pass"} was better.`,
  showLine: "Try it",
};

export const findingWords = {
  mistakes: "Largest mistakes",
  order: "In order of how much of the loss lasted.",
  noMistakes: "The computer found none.",
  noneYet: "None so far.",
  better: (better: string | null) => `${better ?? "a pass"} was better`,
  cost: (points: string) => `−${points}`,
  label: (move: number, who: string, point: string, remark: string, cost: string) =>
    `Move ${move}, ${who}, ${point}: ${remark}. It cost ${cost} points.`,
  misjudged: "Play or pass?",
  noneMisjudged: "No play was clearly worth less than a pass, nor any pass less than a play.",
  shouldPass: (earned: string) => `a pass at ${earned} was worth more`,
  shouldPlay: (point: string, earned: string) => `${point} was worth more than ${earned}`,
  bids: "Bids",
  brackets: "In brackets: how far a bid was above the estimated temperature, or below it.",
  afterMove: "After move",
  estimate: "Estimate",
  goTo: (move: number) => `Go to move ${move}`,
  excess: (points: string) => (points.startsWith("−") ? `(${points})` : `(+${points})`),
};

export const variationWords = {
  name: "Variation",
  after: (move: number) => (move === 0 ? "Variation from the start" : `Variation after move ${move}`),
  invitation: "Play on the board to try a variation.",
  toPlay: (who: string) => `${who} to play.`,
  toBid: (who: string) => `${who} to bid.`,
  bid: (amount: string) => `bids ${amount}`,
  pass: "Pass",
  ended: "Play has ended here.",
  takeBack: "Take back its last move",
  remove: "Delete the variation",
  removeWarning: "Its moves and its comments will be lost.",
  ring: "The red ring is the computer’s choice from here.",
  leave: "Leave the variation",
};

export const notebookWords = {
  comment: "Comment",
  commentOn: (move: number) => (move === 0 ? "Comment on the game" : `Comment on move ${move}`),
  commentInVariation: (move: number) => `Comment on move ${move} of the variation`,
  variations: "Variations here",
  line: (moves: readonly string[], goesOn: boolean) => `${moves.join(" ")}${goesOn ? " …" : ""}`,
  noted: "Notes at move",
  notLoaded: (reason: string) => `The record’s own notes could not be read. ${reason}`,
  save: "Save as SGF",
  kept: "The file has the notes and the computer’s findings. Until then your notes are only in this browser.",
};
