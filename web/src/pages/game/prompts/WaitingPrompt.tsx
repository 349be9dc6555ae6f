import { PendingInvitations } from "../../../features/invitations/PendingInvitations";
import { Button } from "../../../widgets/Button";
import { listInWords } from "../../../words/common";
import { promptWords as words } from "../../../words/game-prompts";
import { type CurrentGame, nameOf } from "../session/currentGame";
import { PromptHeader } from "./PromptHeader";

export function WaitingPrompt({ game, onStartEarly }: { game: CurrentGame; onStartEarly: () => void }) {
  const { session, state, isWaitedFor } = game;
  const absent = state.seats.filter(({ taken }) => !taken).map((seat) => nameOf(seat, state));
  return (
    <>
      <PromptHeader game={game} title={words.waitingToJoin(listInWords(absent), absent.length)} />
      <PendingInvitations id={session.id} state={state} />
      {isWaitedFor && (
        <Button kind="quiet" onClick={onStartEarly}>
          {state.phase === "bidding" ? words.bidMeanwhile : words.playMeanwhile}
        </Button>
      )}
    </>
  );
}
