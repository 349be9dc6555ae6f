import { useState } from "preact/hooks";
import type { State } from "../../api/types";
import { secretsOf } from "../../device/secrets";
import { Choices } from "../../widgets/Field";
import { seatLabel } from "../../words/common";
import { inviteWords } from "../../words/invite";
import { InvitationCard } from "./InvitationCard";
import { linkForReferee, linkToSeat } from "./shareLinks";
import { useRefereeJoined } from "./useRefereeJoined";

/** The links that this device has yet to send, one at a time. It shows nothing if there are none. */
export function PendingInvitations({ id, state }: { id: string; state: State }) {
  const [chosen, choose] = useState("");
  const { host, tokens } = secretsOf(id);
  const refereeLink = state.moves === 0 ? linkForReferee(id) : undefined;
  const hasRefereeJoined = useRefereeJoined(id, state, refereeLink !== undefined);
  if (state.phase === "finished" || (host === undefined && tokens.length === 0)) return null;
  const candidates = [
    ...state.seats.map((seat) => ({ label: seatLabel(seat, state.seats), shareLink: linkToSeat(id, seat, state) })),
    { label: inviteWords.referee, shareLink: hasRefereeJoined === false ? refereeLink : undefined },
  ];
  const pending = candidates
    .flatMap(({ label, shareLink }) => (shareLink ? [{ label, shareLink, value: shareLink.url }] : []))
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index);
  const shown = pending.find(({ value }) => value === chosen) ?? pending[0];
  if (!shown) return null;
  return (
    <div class="card stack invite-pending">
      {pending.length > 1 && (
        <Choices label={inviteWords.invitations} hideLabel options={pending} value={shown.value} onChange={choose} />
      )}
      <InvitationCard {...shown.shareLink} />
    </div>
  );
}
