import type { Role, SeatState, State } from "../api/types";
import { isSameRole, keysOf } from "../device/keys";
import { seatLabel } from "../words/common";
import { invite } from "../words/invite";
import { joinPath } from "./links";

/** A link to show, and what to say of it. */
export interface Offer {
  url: string;
  title: string;
  hint?: string;
  /** The tokens that it takes to another device. */
  moving?: string[];
  /** The empty place that it is for, if the creator can withdraw it. */
  to?: Role;
}

export const roleOf = ({ color, player }: SeatState) => ({ role: "seat", color, player }) as const;

export const seatOffer = (url: string, seat: SeatState, state: State): Offer => ({
  url,
  title: invite.inviteTo(seatLabel(seat, state.seats)),
  to: roleOf(seat),
});

/** The link to an empty seat, if this device has one. */
export function offerOfSeat(id: string, seat: SeatState, state: State): Offer | undefined {
  if (seat.taken || state.phase === "finished") return undefined;
  const kept = keysOf(id).invitations.find(({ to }) => isSameRole(to, roleOf(seat)));
  if (kept) return seatOffer(kept.url, seat, state);
  return seat.kind === "open" ? { url: joinPath(id), title: invite.openSeats, hint: invite.openSeatsHint } : undefined;
}

export function offerToReferee(id: string): Offer | undefined {
  const kept = keysOf(id).invitations.find(({ to }) => to.role === "referee");
  return (
    kept && {
      url: joinPath(id, [kept.code], "referee"),
      title: invite.inviteReferee,
      hint: invite.refereeHint,
      to: kept.to,
    }
  );
}
