import { useEffect, useState } from "preact/hooks";
import { readGame } from "../api/review";
import type { Reading, ReviewEffort } from "../api/types";

const KEPT = "anygo.review";
/** Few enough that the graphs are seen to grow. */
const BATCH: Record<ReviewEffort, number> = { quick: 32, full: 8 };

interface Progress {
  id: string;
  /** By the moves before each position. */
  readings: Reading[];
  /** What to ask for next: first a sketch of the whole game, and then a search. Null when all is read. */
  next: { effort: ReviewEffort; from: number } | null;
}

export type RunningReview = ReturnType<typeof useReview>;

/** The tab keeps its latest review through a reload. It is too large to share the room of the seats' secrets. */
function recalled(id: string): Progress {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") as Progress | null;
    if (kept?.id === id) return kept;
  } catch {
    // It is read again.
  }
  return { id, readings: [], next: { effort: "quick", from: 0 } };
}

function remember(progress: Progress): void {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(progress));
  } catch {
    // As above.
  }
}

/** The computer's readings of a game, which come in for as long as `isWanted`. */
export function useReview(id: string, positions: number, isWanted: boolean) {
  const [{ readings, next }, setProgress] = useState(() => recalled(id));
  const [halt, setHalt] = useState<{ error?: unknown }>();
  const isRunning = isWanted && next !== null && !halt;
  useEffect(() => {
    if (!isRunning) return;
    const { effort, from } = next;
    const life = new AbortController();
    readGame(id, { effort, from, count: BATCH[effort] }, life.signal).then(
      (answer) => {
        if (life.signal.aborted) return;
        const all = [...readings];
        for (const reading of answer.readings) all[reading.moves] = reading;
        const search = effort === "quick" ? { effort: "full" as const, from: 0 } : null;
        const progress = { id, readings: all, next: answer.next === null ? search : { effort, from: answer.next } };
        remember(progress);
        setProgress(progress);
      },
      (error: unknown) => {
        if (!life.signal.aborted) setHalt({ error });
      },
    );
    return () => life.abort();
  }, [isRunning, next]);
  return {
    readings,
    /** How many positions have been searched, and not only glanced at. */
    searched: next === null ? positions : next.effort === "full" ? next.from : 0,
    isSketching: next?.effort === "quick",
    isDone: next === null,
    isRunning,
    error: halt?.error,
    toggle: () => setHalt(halt ? undefined : {}),
  };
}
