import { PendingInvitations } from "../../invite/PendingInvitations";
import { Button } from "../../ui/Button";
import { listInWords } from "../../words/common";
import { promptWords as words } from "../../words/game-prompts";
import { nameOf, type Situation } from "../situation";
import { Lead } from "./Lead";

export function GatherPrompt({ game, onImpatient }: { game: Situation; onImpatient: () => void }) {
  const { session, state, isWaitedFor } = game;
  const absent = state.seats.filter(({ taken }) => !taken).map((seat) => nameOf(seat, state));
  return (
    <>
      <Lead game={game} title={words.waitingToJoin(listInWords(absent), absent.length)} />
      <PendingInvitations id={session.id} state={state} />
      {isWaitedFor && (
        <Button kind="quiet" onClick={onImpatient}>
          {state.phase === "bidding" ? words.bidMeanwhile : words.playMeanwhile}
        </Button>
      )}
    </>
  );
}
