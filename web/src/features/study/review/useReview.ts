import { useEffect, useState } from "preact/hooks";
import { reviewGame } from "../../../api/review";
import type { ReviewRequest } from "../../../api/types";
import { type ReviewProgress, runReview } from "./runReview";
import { useLargestMistakes } from "./useLargestMistakes";

const KEPT = "anygo.review";

/** The tab keeps its latest review through a reload. It is too large to share the room of the seats' secrets. */
function recalled(id: string): ReviewProgress {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") as { id: string; progress: ReviewProgress } | null;
    if (kept?.id === id) return kept.progress;
  } catch {
    // It is read again.
  }
  return { readings: [], searched: [] };
}

function remember(id: string, progress: ReviewProgress): void {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ id, progress }));
  } catch {
    // A reload will read it again.
  }
}

/** The computer's readings of a game, which come in for as long as `isWanted`. */
export function useReview(id: string, positions: number, isWanted: boolean) {
  const [progress, setProgress] = useState(() => recalled(id));
  const [halt, setHalt] = useState<{ error?: unknown }>();
  const canRank = isWanted && halt?.error === undefined;
  const { mistakes, isBehind } = useLargestMistakes(id, progress.readings, canRank, (error) => setHalt({ error }));
  const isDone = progress.searched.length >= positions && !isBehind;
  const isRunning = isWanted && !isDone && !halt;
  useEffect(() => {
    if (!isRunning) return;
    const life = new AbortController();
    const read = async (request: ReviewRequest) => (await reviewGame(id, request, life.signal)).readings;
    const report = (latest: ReviewProgress) => {
      remember(id, latest);
      setProgress(latest);
    };
    runReview(positions, progress, read, report).catch((error: unknown) => {
      if (!life.signal.aborted) setHalt({ error });
    });
    return () => life.abort();
  }, [isRunning]);
  return {
    readings: progress.readings,
    mistakes,
    searched: progress.searched.length,
    isInQuickPass: progress.readings.length < positions,
    isDone,
    isRunning,
    error: halt?.error,
    toggle: () => setHalt(halt ? undefined : {}),
  };
}
