import { useEffect, useRef, useState } from "preact/hooks";
import { getPreview, RefusedError } from "../../api/http";
import type { ActionRequest, Preview } from "../../api/types";
import { useSessionState } from "../../widgets/useSessionState";
import { errorInWords } from "../../words/refusals";
import { POSITION, whiteReply } from "./script";

/** Long enough to see one turn before the next. */
const THINKING_MS = 900;

/** The lesson so far. Each action has made one of the game's steps. */
export interface Lesson {
  actions: readonly ActionRequest[];
  game: Preview;
}

/** Has the server referee the lesson, and lets White answer. */
export function useLesson() {
  const [lesson, setLesson] = useState<Lesson>();
  const [kept, keep] = useSessionState<ActionRequest[]>("lesson.actions", []);
  const [error, setError] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const latest = useRef(0);

  async function submit(actions: ActionRequest[]): Promise<void> {
    const request = ++latest.current;
    try {
      const game = await getPreview({ ...POSITION, actions });
      const answer = whiteReply(game, actions);
      if (request !== latest.current) return;
      // Only White's turns are worth watching.
      if (answer && game.state.phase !== "playing") {
        await submit([...actions, answer]);
        return;
      }
      keep(actions);
      setLesson({ actions, game });
      setError(undefined);
    } catch (failure) {
      if (request !== latest.current) return;
      // What was kept may be of an earlier release's lesson.
      const isOutdated = actions === kept && kept.length > 0 && failure instanceof RefusedError && failure.status < 429;
      if (isOutdated) await submit([]);
      else setError(errorInWords(failure));
    }
  }

  const answer = lesson && whiteReply(lesson.game, lesson.actions);
  useEffect(() => {
    if (!lesson) void submit(kept);
    if (!lesson || !answer) return;
    const timer = setTimeout(() => void submit([...lesson.actions, answer]), THINKING_MS);
    return () => clearTimeout(timer);
  }, [lesson, attempt]);

  return {
    lesson,
    error,
    /** Asks again, if what failed was not the learner's to repeat. */
    retry: !lesson || answer ? () => setAttempt(attempt + 1) : undefined,
    act: (action: ActionRequest) => {
      if (lesson && !answer) void submit([...lesson.actions, { ...action, color: "black" }]);
    },
    restart: () => {
      keep([]);
      setLesson(undefined);
    },
  };
}
