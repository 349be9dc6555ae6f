import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { doubtWords as words } from "../../words/doubt";
import { onFirstClick } from "../clicks";
import type { Stones } from "../positions";
import { byColor } from "../seats";
import "./count.css";

interface Props {
  /** The groups that the computer is unsure of. */
  groups: readonly string[][];
  stones: Stones;
  dead: readonly string[];
  onAnswer: (group: string[], isDead: boolean) => void;
}

/** The board's labels for the stones of such groups. */
export function doubtLabels(groups: readonly string[][] = []): Record<string, string> {
  return Object.fromEntries(groups.flat().map((point) => [point, "?"]));
}

/** Asks whether each group is dead, one after the other. */
export function DoubtQuestion({ groups, stones, dead, onAnswer }: Props) {
  const [answered, setAnswered] = useState<readonly string[]>([]);
  const index = groups.findIndex((group) => !answered.includes(group.join()));
  const group = groups[index];
  const point = group?.[0];
  const color = byColor(stones).find(([, points]) => points.includes(point ?? ""))?.[0];
  if (!group || point === undefined || !color) return null;
  const answer = (isDead: boolean) =>
    onFirstClick(() => {
      setAnswered([...answered, group.join()]);
      onAnswer(group, isDead);
    });
  return (
    <div class="count-doubt" role="group" aria-label={words.title}>
      <p aria-live="polite">
        <strong>{words.ask(color, group.length, point)}</strong> {words.unsure(dead.includes(point))}{" "}
        {groups.length > 1 && words.progress(index + 1, groups.length)}
      </p>
      <Button onClick={answer(false)}>{words.alive}</Button>
      <Button onClick={answer(true)}>{words.dead}</Button>
    </div>
  );
}
