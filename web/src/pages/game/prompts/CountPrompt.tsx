import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../../api/types";
import { CountTable } from "../../../features/counting/CountTable";
import { UnsureGroupQuestion } from "../../../features/counting/UnsureGroupQuestion";
import { oneOfEachChain } from "../../../features/game/chains";
import { Button } from "../../../widgets/Button";
import { onFirstClick } from "../../../widgets/clicks";
import { useTapGuard } from "../../../widgets/useTapGuard";
import { listInWords, outcomeInWords } from "../../../words/common";
import { countingWords as words } from "../../../words/game-prompts";
import { hasAgreed } from "../session/acceptance";
import { type CurrentGame, nameOf } from "../session/currentGame";
import { DisputeDialog, ReopenDialog, reopenersOf } from "./DisputeDialogs";
import { PromptHeader } from "./PromptHeader";

/** Long enough to stop a hand that is on its way to accept the marks as they were. */
const SECOND_LOOK_MS = 1500;

export function CountPrompt({ game }: { game: CurrentGame }) {
  const { session, state, held, pending } = game;
  const [objection, setObjection] = useState<"dispute" | "reopen" | null>(null);
  const { count } = state;
  const change = session.marks.foreignChange.value;
  const { rest, guard } = useTapGuard();
  useLayoutEffect(() => {
    if (change) rest(SECOND_LOOK_MS);
  }, [change]);
  if (state.proposing || !count) {
    return (
      <PromptHeader game={game} title={words.title}>
        {words.proposing}
      </PromptHeader>
    );
  }
  const isIn = ({ color }: Seat) => !state.left?.includes(color);
  const isUndecided = (seat: Seat) => isIn(seat) && !hasAgreed(state, seat);
  const waited = listInWords(state.seats.filter(isUndecided).map((seat) => nameOf(seat, state)));
  const mayAccept = held.some(isUndecided);
  // While a mark is on its way, the sum on the screen is not yet the one that the player means.
  const canAccept = mayAccept && !pending.some((request) => request.do === "accept" || request.do === "mark");
  const accept = () => {
    if (canAccept) session.actForAll({ do: "accept", dead: count.dead }, isUndecided);
  };
  const markGroup = (group: string[], isDead: boolean) => {
    for (const point of oneOfEachChain(group, state.stones, session.setup.geometry)) {
      if (count.dead.includes(point) !== isDead) void session.mark(point, isDead);
    }
  };
  const advice = change ? <strong class="game-changed">{words.changed}</strong> : words.howToMark;
  return (
    <>
      <PromptHeader game={game} title={mayAccept ? words.ask : words.title}>
        {mayAccept ? advice : words.waitingFor(waited)}
      </PromptHeader>
      {mayAccept && (
        <UnsureGroupQuestion groups={count.doubtful} stones={state.stones} dead={count.dead} onAnswer={markGroup} />
      )}
      <CountTable sheet={count} />
      {held.some(isIn) && (
        <div class="game-buttons" {...guard}>
          <Button kind="primary" icon="check" aria-disabled={!canAccept || undefined} onClick={onFirstClick(accept)}>
            {mayAccept ? words.accept(outcomeInWords(count)) : words.accepted}
          </Button>
          <Button onClick={() => setObjection("dispute")}>{words.dispute}</Button>
          {reopenersOf(game).length > 0 && <Button onClick={() => setObjection("reopen")}>{words.reopen}</Button>}
        </div>
      )}
      {count.seki.length + count.must_fill.length > 0 && <p class="small muted">{words.markedPoints}</p>}
      {objection === "dispute" && <DisputeDialog game={game} onClose={() => setObjection(null)} />}
      {objection === "reopen" && <ReopenDialog game={game} onClose={() => setObjection(null)} />}
    </>
  );
}
