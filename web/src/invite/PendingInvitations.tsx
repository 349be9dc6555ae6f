import { useState } from "preact/hooks";
import type { State } from "../api/types";
import { keysOf } from "../device/keys";
import { Choices } from "../ui/Field";
import { seatLabel } from "../words/common";
import { invite } from "../words/invite";
import { InvitationCard } from "./InvitationCard";
import { offerOfSeat, offerToReferee } from "./offers";
import { useRefereeJoined } from "./useRefereeJoined";

/** The links that this device has yet to send, one at a time. It shows nothing if there are none. */
export function PendingInvitations({ id, state }: { id: string; state: State }) {
  const [chosen, choose] = useState("");
  const { host, tokens } = keysOf(id);
  const refereeOffer = state.moves === 0 ? offerToReferee(id) : undefined;
  const hasRefereeJoined = useRefereeJoined(id, state, refereeOffer !== undefined);
  if (state.phase === "finished" || (host === undefined && tokens.length === 0)) return null;
  const candidates = [
    ...state.seats.map((seat) => ({ label: seatLabel(seat, state.seats), offer: offerOfSeat(id, seat, state) })),
    { label: invite.referee, offer: hasRefereeJoined === false ? refereeOffer : undefined },
  ];
  const pending = candidates
    .flatMap(({ label, offer }) => (offer ? [{ label, offer, value: offer.url }] : []))
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index);
  const shown = pending.find(({ value }) => value === chosen) ?? pending[0];
  if (!shown) return null;
  return (
    <div class="card stack invite-pending">
      {pending.length > 1 && (
        <Choices label={invite.invitations} hideLabel options={pending} value={shown.value} onChange={choose} />
      )}
      <InvitationCard {...shown.offer} />
    </div>
  );
}
