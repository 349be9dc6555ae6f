import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { SeatsDialog } from "../invite/SeatsDialog";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { callOffWords } from "../words/fair-play";
import { toolWords as words } from "../words/game";
import { seats as seatWords } from "../words/invite";
import { CallOffDialog } from "./CallOffDialog";
import { onFirstClick } from "./clicks";
import { RecordLinks } from "./RecordLinks";
import { ResignDialog } from "./ResignDialog";
import { hasSeat, isSameSeat } from "./seats";
import { moverOf, type Situation } from "./situation";
import type { Adviser } from "./useAdvice";
import { useTapGuard } from "./useTapGuard";
import type { HeldSeat } from "./viewers";

/** The seat to ask for an undo. At a shared device that is the one which moved last, not the one that is shown. */
function undoer({ session, state, view, seat, isShared, pending }: Situation): HeldSeat | undefined {
  const seats = session.seats.value;
  if (state.undo || pending.some((request) => request.do === "undo")) return undefined;
  if (!isShared) return state.can_undo ? seats.find((held) => isSameSeat(held, seat)) : undefined;
  for (const step of view.steps.toReversed()) {
    if (step.events.some(({ event }) => event === "round")) break;
    const mover = seats.find((held) => isSameSeat(held, moverOf(step)));
    if (mover) return mover;
  }
  return undefined;
}

interface ToolProps extends Pick<ButtonHTMLAttributes, "aria-pressed"> {
  icon: IconName;
  label?: string;
  /** Without one the tool cannot be used now, but keeps the focus. */
  onUse: ((event: MouseEvent) => void) | undefined;
  children: string;
}

function Tool({ onUse, ...button }: ToolProps) {
  return <Button kind="quiet" aria-disabled={!onUse} onClick={onUse} {...button} />;
}

export function Tools({ game, adviser }: { game: Situation; adviser: Adviser }) {
  const { session, settings, state, held, canMove } = game;
  const [dialog, setDialog] = useState<"resign" | "call-off" | "seats" | null>(null);
  const { host } = session.keys.value;
  const isOver = state.phase === "finished";
  const isPlaying = !isOver && held.some(({ color }) => !state.left?.includes(color));
  const isCounting = state.phase === "counting";
  const { once, guard } = useTapGuard();
  const asker = guard["aria-disabled"] ? undefined : undoer(game);
  // The first undo may be done before the second click of a double one, or the second tap, has come.
  const undo = (seat: HeldSeat) => {
    const seen = isSameSeat(seat, game.seat) ? state.seq : undefined;
    once(() => session.act({ do: "undo", seen }, seat.token));
  };
  const pause = () => {
    if (isPlaying) session.actForAll({ do: "pause" }, ({ color }) => !state.left?.includes(color));
    else void session.act({ do: "pause" }, host);
  };
  const hasCompany = state.seats.some((seat) => seat.kind !== "computer" && !hasSeat(held, seat));
  const mayCallOff = hasCompany && state.can_call_off;
  const close = () => setDialog(null);
  return (
    <div class="game-tools" role="group" aria-label={words.tools}>
      {isPlaying && settings.visibility === "open" && (
        <Tool icon="undo" onUse={asker && onFirstClick(() => undo(asker))}>
          {words.undo}
        </Tool>
      )}
      {isPlaying && session.setup.hints && (
        <>
          <Tool
            icon="hint"
            aria-pressed={adviser.shown?.kind === "hint"}
            onUse={canMove && !isCounting ? () => adviser.toggle("hint") : undefined}
          >
            {words.hint}
          </Tool>
          <Tool
            icon="grid"
            aria-pressed={adviser.shown?.kind === "estimate"}
            onUse={isCounting ? undefined : () => adviser.toggle("estimate")}
          >
            {words.estimate}
          </Tool>
        </>
      )}
      {!isOver && (isPlaying || host !== undefined) && session.setup.clock && state.started && (
        <Tool
          icon={state.paused ? "play" : "pause"}
          onUse={onFirstClick(state.paused ? () => void session.act({ do: "resume" }) : pause)}
        >
          {state.paused ? words.resume : words.pause}
        </Tool>
      )}
      {!isPlaying && <RecordLinks game={game} />}
      <Tool icon="people" label={seatWords.title} onUse={() => setDialog("seats")}>
        {words.seats}
      </Tool>
      {mayCallOff && (
        <Tool icon="close" onUse={() => setDialog("call-off")}>
          {callOffWords.callOff}
        </Tool>
      )}
      {isPlaying && (
        <Tool icon="flag" onUse={() => setDialog("resign")}>
          {words.resign}
        </Tool>
      )}
      {dialog === "resign" && isPlaying && <ResignDialog game={game} onClose={close} />}
      {dialog === "call-off" && mayCallOff && <CallOffDialog game={game} onClose={close} />}
      {dialog === "seats" && <SeatsDialog id={session.id} state={state} onClose={close} />}
    </div>
  );
}
