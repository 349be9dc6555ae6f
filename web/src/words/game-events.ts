// What the referee announces, and what is said of the table. A `who` is a player's name or a colour's.

import { listInWords as list } from "./common";

const NAMED_CAPTURES = 12;

export const eventWords = {
  plays: (who: string, point: string) => `${who} played ${point}.`,
  playsUnseen: (who: string) => `${who} played.`,
  captures: (points: readonly string[], all: boolean) =>
    all || points.length <= NAMED_CAPTURES ? `Captured: ${list(points)}.` : `${points.length} stones were captured.`,
  atari: (colors: readonly string[]) => `Atari on ${list(colors)}.`,
  passes: (who: string, income: string | null) => `${who} passed${income ? ` (${income})` : ""}.`,
  refereePasses: (who: string, income: string | null) =>
    `The referee passed for ${who}${income ? ` (${income})` : ""}.`,
  isPaid: (who: string, income: string) => `${who} received ${income}.`,
  bidding: "Time to bid.",
  bids: (who: string) => `${who} made a sealed bid.`,
  bidOf: (who: string, amount: string) => `${who} bid ${amount}`,
  round: (bids: readonly string[], temperature: string, starter: string) =>
    `${list(bids)}. The temperature is ${temperature}, and ${starter} starts.`,
  roundWithoutBids: (temperature: string, starter: string) =>
    `Play resumes at a temperature of ${temperature}, and ${starter} starts.`,
  counting: "Play has stopped. Time to count.",
  votesToResign: (who: string) => `${who} wants to resign.`,
  votesToAccept: (who: string) => `${who} wants to accept the count.`,
  accepts: (who: string) => `${who} accepted the count.`,
  disputes: (who: string) => `${who} disputed the count.`,
  leaves: (who: string) => `${who} is out of the game.`,
  edit: "Stones were set up.",
  reopen: "The game goes on.",
  reopens: (who: string) => `${who} asked to resume the game.`,
  passesTakenBack: "The referee took back the passes that it had added.",
  trial: (who: string) => `${who}’s stones are tried on a fresh copy of the board.`,
  tried: (point: string) => `${point} is not allowed.`,
  finish: (result: string) => `${result}.`,
};

export const noteWords = {
  says: (who: string, text: string) => `${who}: ${text}`,
  joined: (who: string) => `${who} joined.`,
  moved: (who: string) => `${who} moved to another device.`,
  reissued: (who: string) => `The game’s creator made a new invitation for ${who}. The old link no longer works.`,
  paused: "The clocks were paused.",
  resumed: "The clocks run again.",
  pauseAsked: (who: string) => `${who} asked for a pause.`,
  pauseDeclined: (who: string) => `${who} chose to play on without a pause.`,
  invitationWithdrawn: (who: string) => `The invitation for ${who} was withdrawn.`,
  undoAsked: (who: string) => `${who} asked to undo.`,
  undoRefused: (who: string) => `${who} called off the undo.`,
  undone: (who: string) => `${who} took back a move.`,
  rematchAsked: (who: string) => `${who} asked for a rematch.`,
  rematchWithdrawn: (who: string) => `${who} withdrew the offer of a rematch.`,
};
