import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { followRematch } from "../../device/keys";
import { Button, ButtonLink } from "../../ui/Button";
import { navigate } from "../../ui/navigation";
import { listInWords, resultInWords } from "../../words/common";
import { resultWords as words } from "../../words/game-prompts";
import { onFirstClick } from "../clicks";
import { CountTable } from "../count/CountTable";
import { hasSeat } from "../seats";
import { nameOf, type Situation } from "../situation";
import { useTapGuard } from "../useTapGuard";
import { Lead } from "./Lead";

function verdictOf({ state, held }: Situation): string | null {
  const { winners } = state;
  if (winners?.length !== 1) return winners?.length === 0 ? words.repeated : null;
  const won = held.filter(({ color }) => winners.includes(color));
  if (won.length > 0 && won.length === held.length) return words.youWon;
  const named = state.seats.filter(
    (seat) => winners.includes(seat.color) && (seat.name !== null || seat.level !== null),
  );
  return named.length > 0 ? words.wonBy(listInWords(named.map((seat) => nameOf(seat, state)))) : null;
}

export function ResultPrompt({ game }: { game: Situation }) {
  const { state } = game;
  // These buttons appear where the one that accepted the count was.
  const { rest, guard } = useTapGuard();
  useLayoutEffect(() => rest(), []);
  return (
    <>
      <Lead game={game} title={resultInWords(state.result ?? "")}>
        {verdictOf(game)}
      </Lead>
      {state.count && <CountTable sheet={state.count} />}
      <div class="game-buttons" {...guard}>
        <Rematch game={game} />
        {state.moves > 0 && (
          <ButtonLink href={`/game/${game.session.id}/${state.moves}?show=review`}>{words.review}</ButtonLink>
        )}
        <ButtonLink href="/new">{words.newGame}</ButtonLink>
      </div>
    </>
  );
}

function Rematch({ game: { session, state, held, pending } }: { game: Situation }) {
  const { asked = [], game: next = null } = state.rematch ?? {};
  // Those who are here when it is agreed go along. Whoever comes back later may want to see this game.
  const wasOpen = useRef(next === null);
  useEffect(() => {
    if (next === null) return;
    followRematch(session.id, next);
    if (wasOpen.current && held.length > 0) navigate(`/game/${next}`);
  }, [next]);
  if (next !== null) {
    return (
      <ButtonLink kind="primary" icon="arrow" href={`/game/${next}`}>
        {words.toRematch}
      </ButtonLink>
    );
  }
  if (held.length === 0 || !state.started) return null;
  const canAsk = held.some((seat) => !hasSeat(asked, seat)) && !pending.some((request) => request.do === "rematch");
  const ask = () => {
    if (canAsk) session.actForAll({ do: "rematch" }, (seat) => !hasSeat(asked, seat));
  };
  return (
    <Button kind="primary" icon="repeat" aria-disabled={!canAsk || undefined} onClick={onFirstClick(ask)}>
      {!canAsk ? words.rematchAsked : asked.length > 0 ? words.acceptRematch : words.rematch}
    </Button>
  );
}
