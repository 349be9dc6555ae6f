import { PendingInvitations } from "../../invite/PendingInvitations";
import { ButtonLink } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { colorNames } from "../../words/common";
import { remarkWords as words } from "../../words/game-prompts";
import type { Situation } from "../situation";

/** What holds for a while, beneath the thing to do. */
export function Remarks({ game, isGathering }: { game: Situation; isGathering: boolean }) {
  const { session, state, held, isHidden, pending, canMove } = game;
  const isOver = state.phase === "finished";
  const hasOpenSeat = !isOver && state.seats.some(({ kind, taken }) => kind === "open" && !taken);
  const isReferee = state.you.role === "referee";
  const hasInvitations = !state.started || (state.has_referee && state.moves === 0);
  return (
    <>
      {session.live.isLost.value && pending.length > 0 && <Notice kind="warn">{words.kept}</Notice>}
      {session.hasLostSeat.value && <Notice kind="warn">{words.lostSeat}</Notice>}
      {state.warning !== undefined && <Notice kind="warn">{words.warning(state.warning)}</Notice>}
      {state.paused && !isOver && <Notice>{words.paused}</Notice>}
      {state.confirming && (
        <Notice>{state.trial ? words.trial(colorNames[state.trial.color]) : words.confirming}</Notice>
      )}
      {state.has_referee && isHidden && <p class="small muted">{words.hasReferee}</p>}
      {held.length === 0 && !isOver && <p class="small muted">{isReferee ? words.referee : words.watching}</p>}
      {held.length === 0 && !isReferee && hasOpenSeat && (
        <ButtonLink kind="primary" large href={`/join/${session.id}`}>
          {words.takeSeat}
        </ButtonLink>
      )}
      {hasInvitations && !isGathering && (state.started || !canMove) && (
        <PendingInvitations id={session.id} state={state} />
      )}
    </>
  );
}
