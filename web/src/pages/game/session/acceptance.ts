// An acceptance names its dead stones, so it stands for the marks on the board only while they are the same.

import type { Color, Seat, State } from "../../../api/types";

function namesTheMarks({ count }: State, dead: readonly string[] = []): boolean {
  const marked = new Set(count?.dead);
  return marked.size === dead.length && dead.every((point) => marked.has(point));
}

export function hasAccepted(state: State, color: Color): boolean {
  return state.phase === "counting" && !!state.accepted?.includes(color) && namesTheMarks(state, state.dead);
}

/** Whether the seat's colour has accepted, or the seat has and waits for its partners. */
export function hasAgreed(state: State, { color, player }: Seat): boolean {
  const vote = state.votes?.find((vote) => vote.do === "accept" && vote.color === color && vote.player === player);
  return hasAccepted(state, color) || (!!vote && namesTheMarks(state, vote.dead));
}
