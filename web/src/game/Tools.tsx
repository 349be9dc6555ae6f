import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { SeatsDialog } from "../invite/SeatsDialog";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { toolWords as words } from "../words/game";
import { seats as seatWords } from "../words/invite";
import { RecordLinks } from "./RecordLinks";
import { ResignDialog } from "./ResignDialog";
import { isSameSeat } from "./seats";
import { moverOf, type Situation } from "./situation";
import type { Adviser } from "./useAdvice";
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
  onUse: (() => void) | undefined;
  children: string;
}

function Tool({ onUse, ...button }: ToolProps) {
  return <Button kind="quiet" aria-disabled={!onUse} onClick={onUse} {...button} />;
}

export function Tools({ game, adviser }: { game: Situation; adviser: Adviser }) {
  const { session, settings, state, held, canMove } = game;
  const [dialog, setDialog] = useState<"resign" | "seats" | null>(null);
  const { host } = session.keys.value;
  const isOver = state.phase === "finished";
  const isPlaying = !isOver && held.some(({ color }) => !state.left?.includes(color));
  const isCounting = state.phase === "counting";
  const asker = undoer(game);
  const close = () => setDialog(null);
  return (
    <div class="game-tools" role="group" aria-label={words.tools}>
      {isPlaying && settings.visibility === "open" && (
        <Tool icon="undo" onUse={asker && (() => void session.act({ do: "undo" }, asker.token))}>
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
      {!isOver && host !== undefined && session.setup.clock && (
        <Tool
          icon={state.paused ? "play" : "pause"}
          onUse={() => void session.act({ do: state.paused ? "resume" : "pause" }, host)}
        >
          {state.paused ? words.resume : words.pause}
        </Tool>
      )}
      {!isPlaying && <RecordLinks game={game} />}
      <Tool icon="people" label={seatWords.title} onUse={() => setDialog("seats")}>
        {words.seats}
      </Tool>
      {isPlaying && (
        <Tool icon="flag" onUse={() => setDialog("resign")}>
          {words.resign}
        </Tool>
      )}
      {dialog === "resign" && isPlaying && <ResignDialog game={game} onClose={close} />}
      {dialog === "seats" && <SeatsDialog id={session.id} state={state} onClose={close} />}
    </div>
  );
}
