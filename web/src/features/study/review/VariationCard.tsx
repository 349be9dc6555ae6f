import { useState } from "preact/hooks";
import type { ActionRequest } from "../../../api/types";
import { formatAmount } from "../../../lib/amounts";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { MoveButton } from "../../../widgets/MoveButton";
import { colorNames, common } from "../../../words/common";
import { variationWords as words } from "../../../words/review";
import { BidForm } from "../../bidding/BidForm";
import { describeStep } from "../../game/describe";
import { actionLabel } from "./notebook";
import type { Study } from "./useStudy";
import "./notes.css";

export const actionInWords = (action: ActionRequest) =>
  action.do === "bid" ? words.bid(formatAmount(actionLabel(action))) : actionLabel(action);

/** Whose turn it is, with the actions that are no tap on the board. */
function Turn({ study: { variation, setup } }: { study: Study }) {
  const { here, toPlay, cursor, act } = variation;
  const [bidder] = here?.state.to_act ?? [];
  if (here?.bid_range && bidder) {
    return (
      <>
        <p class="small">{words.toBid(colorNames[bidder])}</p>
        <BidForm
          turn={`variation ${setup.created_at} ${here.from + here.steps.length}`}
          range={here.bid_range}
          bidding={setup.settings.bidding}
          typical={setup.typical_bid}
          last={here.state.temperature}
          onBid={(amount) => act({ do: "bid", amount })}
        />
      </>
    );
  }
  const hasEnded = here && ["counting", "finished"].includes(here.state.phase);
  const turn = toPlay && words.toPlay(colorNames[toPlay]);
  return (
    <div class="variation-turn">
      <p class="small muted">{hasEnded ? words.ended : cursor ? turn : [turn, words.invitation].join(" ")}</p>
      {!hasEnded && <Button onClick={() => act({ do: "pass" })}>{words.pass}</Button>}
    </div>
  );
}

function Remove({ onRemove }: { onRemove: () => void }) {
  const [isAsking, ask] = useState(false);
  const actions = (
    <>
      <Button onClick={() => ask(false)}>{common.cancel}</Button>
      <Button kind="danger" onClick={onRemove}>
        {words.remove}
      </Button>
    </>
  );
  return (
    <>
      <Button kind="quiet" icon="trash" label={words.remove} onClick={() => ask(true)} />
      {isAsking && (
        <Dialog title={words.remove} onClose={() => ask(false)} actions={actions}>
          <p>{words.removeWarning}</p>
        </Dialog>
      )}
    </>
  );
}

/** The variation on the board, or else the way to begin one. */
export function VariationCard({ study }: { study: Study }) {
  const { variation, notes, stepper } = study;
  const { line, cursor, lastStep, cut, leave } = variation;
  if (!line || !cursor) return <Turn study={study} />;
  return (
    <section class="stack variation" aria-label={words.name}>
      <header>
        <strong>{words.after(stepper.move)}</strong>
        {notes.isOwn(line) && (
          <>
            <Button kind="quiet" icon="undo" label={words.takeBack} onClick={() => cut(cursor.last - 1)} />
            <Remove onRemove={() => cut(0)} />
          </>
        )}
        <Button kind="quiet" icon="close" label={words.leave} onClick={leave} />
      </header>
      <div class="move-buttons">
        {line.actions.map((action, index) => (
          <MoveButton
            key={index}
            number={index + 1}
            color={action.color ?? "black"}
            what={actionInWords(action)}
            isShown={index + 1 === cursor.move}
            onClick={() => cursor.go(index + 1)}
          />
        ))}
      </div>
      <p class="small" aria-live="polite">
        {lastStep && describeStep(lastStep, { outcome: study.variation.here?.state })}
      </p>
      {study.overlay?.best && <p class="small muted">{words.ring}</p>}
      <Turn study={study} />
    </section>
  );
}
