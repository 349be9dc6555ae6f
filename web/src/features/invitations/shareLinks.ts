import type { Role, SeatState, State } from "../../api/types";
import { isSameRole, secretsOf } from "../../device/secrets";
import { seatLabel } from "../../words/common";
import { inviteWords } from "../../words/invite";
import { joinPath } from "./links";

/** A link to show, and what to say of it. */
export interface ShareLink {
  url: string;
  title: string;
  hint?: string;
  /** The tokens that it takes to another device. */
  moving?: string[];
  /** The empty place that it is for, if the creator can withdraw it. */
  to?: Role;
}

export const roleOf = ({ color, player }: SeatState) => ({ role: "seat", color, player }) as const;

export const seatLink = (url: string, seat: SeatState, state: State): ShareLink => ({
  url,
  title: inviteWords.inviteTo(seatLabel(seat, state.seats)),
  to: roleOf(seat),
});

/** The link to an empty seat, if this device has one. */
export function linkToSeat(id: string, seat: SeatState, state: State): ShareLink | undefined {
  if (seat.taken || state.phase === "finished") return undefined;
  const kept = secretsOf(id).invitations.find(({ to }) => isSameRole(to, roleOf(seat)));
  if (kept) return seatLink(kept.url, seat, state);
  return seat.kind === "open"
    ? { url: joinPath(id), title: inviteWords.openSeats, hint: inviteWords.openSeatsHint }
    : undefined;
}

export function linkForReferee(id: string): ShareLink | undefined {
  const kept = secretsOf(id).invitations.find(({ to }) => to.role === "referee");
  return (
    kept && {
      url: joinPath(id, [kept.code], "referee"),
      title: inviteWords.inviteReferee,
      hint: inviteWords.refereeHint,
      to: kept.to,
    }
  );
}
