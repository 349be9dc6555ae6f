import "./review.css";
import { Assumed } from "../replay/Caveats";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { errorInWords } from "../words/common";
import { reviewWords as words } from "../words/review";
import { CommentField } from "./Comments";
import { Bids, Misjudged, Mistakes } from "./FindingLists";
import { LeadGraph, TemperatureGraph } from "./Graphs";
import { Judgement } from "./Judgement";
import { NoteIndex, Save } from "./Notes";
import type { Study } from "./useStudy";
import { VariationCard } from "./VariationCard";

function Progress({ study: { review, moves, showsOwnership, showOwnership } }: { study: Study }) {
  const { isDone, isRunning, isSketching, searched } = review;
  const stage = isDone ? words.done : !isRunning ? words.stopped : isSketching ? words.sketching : words.searching;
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
  const graph = { readings: review.readings, reading, course: { ...stepper, go } };
  return (
    <div class="stack review">
      <Progress study={study} />
      {review.error !== undefined && <Notice kind="error">{errorInWords(review.error)}</Notice>}
      <LeadGraph {...graph} colors={colors} />
      <TemperatureGraph {...graph} />
      {bidding !== "none" && <p class="review-key muted">{words.key}</p>}
      <Assumed assumed={setup.record?.assumed ?? []} />
      {variation.course ? <VariationCard study={study} /> : <Judgement study={study} />}
      <Mistakes study={study} />
      {bidding !== "none" && <Bids study={study} />}
      {bidding !== "none" && <Misjudged study={study} />}
      <section class="stack">
        <h2>{words.notes}</h2>
        {!variation.course && <VariationCard study={study} />}
        <CommentField study={study} />
        <NoteIndex study={study} />
        <Save study={study} />
      </section>
    </div>
  );
}
