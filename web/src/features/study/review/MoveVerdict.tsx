import type { ActionRequest, Reading } from "../../../api/types";
import { Button } from "../../../widgets/Button";
import { replayWords } from "../../../words/replay";
import { verdictWords as words } from "../../../words/review";
import { describeEvent } from "../../game/describe";
import { betterMove, formatEstimate, PASS } from "./findings";
import { upTo } from "./notebook";
import type { Study } from "./useStudy";

/** Further on, the computer's line is little more than a guess. */
const LINE_LENGTH = 6;

const actionOf = (point: string): ActionRequest => (point === PASS ? { do: "pass" } : { do: "play", point });

function verdictInWords(before: Reading | undefined): string | undefined {
  const better = betterMove(before);
  if (!before?.played) return undefined;
  if (better !== undefined) return words.mistake(formatEstimate(before.played.cost), better === PASS ? null : better);
  return before.line[0] === before.played.point ? words.agrees : undefined;
}

/** The move on the board, and what the computer makes of it. */
export function MoveVerdict({ study: { before, moves, stepper, variation } }: { study: Study }) {
  const event = moves[stepper.move]?.event;
  const isMistake = betterMove(before) !== undefined;
  const showLine = () => {
    if (!before) return;
    const line = { steps: before.steps, actions: before.line.slice(0, LINE_LENGTH).map(actionOf) };
    variation.open(line, 1, upTo(line, 1));
  };
  return (
    <div class={isMistake ? "review-judgement mistake" : "review-judgement"}>
      <p class="small" aria-live={stepper.isPlaying ? "off" : "polite"}>
        {event ? describeEvent(event) : replayWords.start} <strong>{verdictInWords(before)}</strong>
      </p>
      {isMistake && <Button onClick={showLine}>{words.showLine}</Button>}
    </div>
  );
}
