import { Field } from "../../../widgets/Field";
import { notebookWords as words } from "../../../words/review";
import { moveAfter } from "../timeline/timeline";
import { isSamePath, type TreePath } from "./notebook";
import type { Study } from "./useStudy";
import "./notes.css";

const MAX_CHARACTERS = 10_000;

/** The comments at a move of the game. Those on the bids that follow it are among them. */
const commentsAt = ({ notes, steps, stepper }: Study) =>
  notes.all.comments.filter((place) => place.actions.length === 0 && moveAfter(steps, place.steps) === stepper.move);

function Quoted({ texts }: { texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <div class="note-quoted small" role="note" aria-label={words.comment} tabIndex={0} dir="auto">
      {texts.join("\n\n")}
    </div>
  );
}

export function Comments({ study }: { study: Study }) {
  return <Quoted texts={commentsAt(study).map(({ text }) => text)} />;
}

/** The comment on the position that the board shows, to read and to change. */
export function CommentField({ study }: { study: Study }) {
  const { notes, variation, isInVariation, moves, stepper } = study;
  const place: TreePath = isInVariation ? variation.place : { steps: moves[stepper.move]?.steps ?? 0, actions: [] };
  const text = notes.all.comments.find((comment) => isSamePath(comment, place))?.text ?? "";
  const others = isInVariation ? [] : commentsAt(study).filter((comment) => !isSamePath(comment, place));
  return (
    <div class="stack note-comment small">
      <Field label={isInVariation ? words.commentInVariation(place.actions.length) : words.commentOn(stepper.move)}>
        {(attributes) => (
          <textarea
            class="input"
            rows={2}
            dir="auto"
            maxLength={Math.max(MAX_CHARACTERS, text.length)}
            {...attributes}
            value={text}
            onInput={(event) => notes.comment(place, event.currentTarget.value)}
          />
        )}
      </Field>
      <Quoted texts={others.map((comment) => comment.text)} />
    </div>
  );
}
