import { hasSeat } from "../../../features/game/seats";
import { Button } from "../../../widgets/Button";
import { listInWords } from "../../../words/common";
import { pauseWords } from "../../../words/fair-play";
import { requestWords as words } from "../../../words/game-prompts";
import { type CurrentGame, moverOf, nameOf, nameOfRole } from "../session/currentGame";

/** What somebody has asked for, and others have yet to agree to. */
export function PendingRequests({ game }: { game: CurrentGame }) {
  const { state, held } = game;
  const resigning = (state.votes ?? []).flatMap(({ do: verb, color, player = 1 }) =>
    verb === "resign" && color && state.phase !== "finished" ? [{ color, player }] : [],
  );
  const rematchers = state.rematch?.game === null ? state.rematch.asked.filter((seat) => !hasSeat(held, seat)) : [];
  return (
    <>
      <UndoRequest game={game} />
      <PauseRequest game={game} />
      {resigning.map((seat) => {
        const isPartner = !hasSeat(held, seat) && held.some(({ color }) => color === seat.color);
        return (
          <p key={`${seat.color} ${seat.player}`} class="game-request small">
            {(isPartner ? words.partnerResigns : words.resigns)(nameOf(seat, state))}
          </p>
        );
      })}
      {rematchers.length > 0 && (
        <p class="game-request small">{words.rematch(listInWords(rematchers.map((seat) => nameOf(seat, state))))}</p>
      )}
    </>
  );
}

function PauseRequest({ game: { session, state, held, pending } }: { game: CurrentGame }) {
  const request = state.pause_request;
  if (!request || pending.some((sent) => sent.do === "pause" || sent.do === "resume")) return null;
  const isAsked = held.some((seat) => hasSeat(request.waiting_for, seat));
  const waited = listInWords(request.waiting_for.map((seat) => nameOf(seat, state)));
  const agree = () => session.actForAll({ do: "pause" }, (seat) => hasSeat(request.waiting_for, seat));
  const decline = () => void session.act({ do: "resume" });
  return (
    <div class="game-request small">
      <p>{isAsked ? pauseWords.asked(nameOfRole(request.by, state)) : pauseWords.waits(waited)}</p>
      {!isAsked && session.token !== undefined && <Button onClick={decline}>{words.withdraw}</Button>}
      {isAsked && (
        <div class="row">
          <Button kind="primary" onClick={agree}>
            {pauseWords.agree}
          </Button>
          <Button onClick={decline}>{pauseWords.decline}</Button>
        </div>
      )}
    </div>
  );
}

function UndoRequest({ game: { session, state, view, held, pending } }: { game: CurrentGame }) {
  const { undo } = state;
  if (!undo || pending.some((request) => request.do === "allow_undo" || request.do === "refuse_undo")) return null;
  const seats = session.seats.value;
  const asker = seats.find((seat) => hasSeat([undo.by], seat));
  const asked = seats.find((seat) => hasSeat(undo.waiting_for, seat));
  const refuse = () => void session.act({ do: "refuse_undo" }, (asker ?? asked)?.token);
  const allow = () => session.actForAll({ do: "allow_undo" }, (seat) => hasSeat(undo.waiting_for, seat));
  const waited = undo.waiting_for.filter((seat) => !hasSeat(held, seat)).map((seat) => nameOf(seat, state));
  const moves = view.steps.slice(undo.steps).filter(moverOf).length;
  return (
    <div class="game-request small">
      <p>{asker ? words.undoWaits(listInWords(waited)) : words.undoAsked(nameOf(undo.by, state), moves)}</p>
      {asker && <Button onClick={refuse}>{words.withdraw}</Button>}
      {!asker && asked && (
        <div class="row">
          <Button kind="primary" onClick={allow}>
            {words.allow}
          </Button>
          <Button onClick={refuse}>{words.refuse}</Button>
        </div>
      )}
    </div>
  );
}
