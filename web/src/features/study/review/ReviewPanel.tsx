import { Button } from "../../../widgets/Button";
import { Notice } from "../../../widgets/Notice";
import { errorInWords } from "../../../words/refusals";
import { reviewWords as words } from "../../../words/review";
import { Assumed } from "../../counting/Assumptions";
import { CommentField } from "./Comments";
import { Bids, Misjudged, Mistakes } from "./FindingLists";
import { LeadGraph, TemperatureGraph } from "./Graphs";
import { MoveVerdict } from "./MoveVerdict";
import { NoteIndex, Save } from "./Notes";
import type { Study } from "./useStudy";
import { VariationCard } from "./VariationCard";
import "./review.css";

function Progress({ study: { review, moves, showsOwnership, showOwnership } }: { study: Study }) {
  const { isDone, isRunning, isInQuickPass, searched } = review;
  const stage = isDone ? words.done : !isRunning ? words.stopped : isInQuickPass ? words.sketching : words.searching;
  return (
    <div class="review-progress">
      <div>
        <p class="small muted" role="status">
          {stage}
        </p>
        {!isDone && <progress aria-label={words.progress} max={moves.length} value={searched} />}
      </div>
      {!isDone && (
        <Button icon={isRunning ? "pause" : "play"} onClick={review.toggle}>
          {isRunning ? words.stop : words.resume}
        </Button>
      )}
      <Button icon="eye" aria-pressed={showsOwnership} onClick={() => showOwnership(!showsOwnership)}>
        {words.ownership}
      </Button>
    </div>
  );
}

export function ReviewPanel({ study }: { study: Study }) {
  const { review, reading, stepper, setup, go, variation } = study;
  const { colors, bidding } = setup.settings;
  const graph = { readings: review.readings, reading, cursor: { ...stepper, go } };
  return (
    <div class="stack review">
      <Progress study={study} />
      {review.error !== undefined && <Notice kind="error">{errorInWords(review.error)}</Notice>}
      <LeadGraph {...graph} mistakes={review.mistakes} colors={colors} />
      <TemperatureGraph {...graph} />
      {bidding !== "none" && <p class="review-key muted">{words.key}</p>}
      <Assumed assumed={setup.record?.assumed ?? []} />
      {variation.cursor ? <VariationCard study={study} /> : <MoveVerdict study={study} />}
      <Mistakes study={study} />
      {bidding !== "none" && <Bids study={study} />}
      {bidding !== "none" && <Misjudged study={study} />}
      <section class="stack">
        <h2>{words.notes}</h2>
        {!variation.cursor && <VariationCard study={study} />}
        <CommentField study={study} />
        <NoteIndex study={study} />
        <Save study={study} />
      </section>
    </div>
  );
}
