import { useMemo } from "preact/hooks";
import { annotate } from "../../../api/review";
import { saveFile } from "../../../device/download";
import { Button } from "../../../widgets/Button";
import { Notice } from "../../../widgets/Notice";
import { useTask } from "../../../widgets/useTask";
import { common } from "../../../words/common";
import { errorInWords } from "../../../words/refusals";
import { notebookWords as words } from "../../../words/review";
import { moveAfter } from "../timeline/timeline";
import { isComputersNote, withoutOwnership } from "./findings";
import { isSamePath, notesOf, type TreePath } from "./notebook";
import type { Study } from "./useStudy";
import { actionInWords } from "./VariationCard";

/** A dictionary of openings has thousands of variations. */
const MAX_LISTED = 60;
const MAX_NAMED = 5;

const lineInWords = ({ actions }: TreePath) =>
  words.line(actions.slice(0, MAX_NAMED).map(actionInWords), actions.length > MAX_NAMED);

/** The variations that leave the game at this move, and the other moves that have notes. */
export function NoteIndex({ study: { notes, steps, stepper, variation, go } }: { study: Study }) {
  const { comments, variations } = notes.all;
  const moveOf = (place: TreePath) => moveAfter(steps, place.steps);
  const noted = useMemo(() => {
    const written = comments.filter(({ text }) => !isComputersNote(text));
    return [...new Set([...written, ...variations].map(moveOf))].sort((one, other) => one - other);
  }, [notes.all]);
  const from = Math.max(0, noted.findLastIndex((move) => move <= stepper.move) - MAX_LISTED / 2);
  const lines = variations.filter((line) => moveOf(line) === stepper.move).slice(-MAX_LISTED);
  // The record's notes would push the reader's own from under the pointer.
  if (notes.isLoading) return null;
  return (
    <>
      {notes.error !== undefined && <Notice kind="error">{words.notLoaded(errorInWords(notes.error))}</Notice>}
      {notes.error !== undefined && <Button onClick={notes.retry}>{common.retry}</Button>}
      {lines.length > 0 && (
        <div class="move-buttons" role="group" aria-label={words.variations}>
          <span class="muted">{words.variations}</span>
          {lines.map((line, index) => (
            <Button
              key={index}
              aria-pressed={variation.line !== undefined && isSamePath(line, variation.line)}
              onClick={() => variation.open(line, line.actions.length)}
            >
              <bdi>{lineInWords(line)}</bdi>
            </Button>
          ))}
        </div>
      )}
      {noted.length > 0 && (
        <div class="move-buttons numeric" role="group" aria-label={words.noted}>
          <span class="muted">{words.noted}</span>
          {noted.slice(from, from + MAX_LISTED).map((move) => (
            <Button key={move} aria-pressed={move === stepper.move} onClick={() => go(move)}>
              {move}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export function Save({ study: { id, notes, review } }: { study: Study }) {
  const task = useTask();
  const save = () =>
    task.run(async () => {
      const readings = withoutOwnership(review.readings);
      const { sgf } = await annotate(id, { notes: notesOf(notes.own), readings });
      saveFile(`anygo-${id}-review.sgf`, new Blob([sgf], { type: "application/x-go-sgf" }));
    });
  return (
    <>
      <Button kind="primary" icon="download" aria-busy={task.isBusy} onClick={save}>
        {words.save}
      </Button>
      {task.error && <Notice kind="error">{task.error}</Notice>}
      <p class="small muted">{words.kept}</p>
    </>
  );
}
