// The times that run in place of the players' clocks.

import { ageOf, type View } from "../../api/live";
import { Icon } from "../../ui/Icon";
import { allowanceWords, waitingWords } from "../../words/fair-play";
import { clockWords } from "../../words/game";
import { splitTime } from "../clock";
import type { Situation } from "../situation";
import { useSecondHand } from "../useSecondHand";

interface Props {
  view: View;
  /** What was left when the view came. */
  leftMs: number;
  isRunning: boolean;
  label: string;
  children: string;
}

function Timer({ view, leftMs, isRunning, label, children }: Props) {
  const ms = Math.max(0, leftMs - (isRunning ? ageOf(view) : 0));
  useSecondHand(ms, isRunning);
  return (
    <p class="game-timer small">
      <strong>
        <Icon name="clock" /> {label}{" "}
        <span class="numeric" role="timer" aria-label={label}>
          {clockWords.time(splitTime(ms))}
        </span>
      </strong>{" "}
      <span class="muted">{children}</span>
    </p>
  );
}

export function Timers({ game: { state, view } }: { game: Situation }) {
  const { allowance, vacancy_ms: vacancy } = state;
  if (vacancy !== null) {
    return (
      <Timer view={view} leftMs={vacancy} isRunning label={waitingWords.vacancy}>
        {waitingWords.vacancyExplained}
      </Timer>
    );
  }
  if (!allowance || allowance.expired) return null;
  const label = state.phase === "counting" ? allowanceWords.toAgree : allowanceWords.forTurn;
  return (
    <Timer view={view} leftMs={allowance.left_ms} isRunning={allowance.running} label={label}>
      {allowanceWords.explained}
    </Timer>
  );
}
