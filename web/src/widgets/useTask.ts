import { useRef, useState } from "preact/hooks";
import { errorInWords } from "../words/refusals";

/** Runs one request at a time, so that a double click makes one game, and keeps its failure in words. */
export function useTask() {
  const [status, setStatus] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const isRunning = useRef(false);
  const finish = (error?: string) => {
    isRunning.current = false;
    setStatus({ isBusy: false, error });
  };
  const run = (task: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setStatus({ isBusy: true });
    task().then(
      () => finish(),
      (error: unknown) => finish(errorInWords(error)),
    );
  };
  return { ...status, run };
}
