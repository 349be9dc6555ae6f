import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  /** Loads again, and keeps the value meanwhile. */
  reload: () => void;
}

/** What `load` gives. It is called again when `key` changes, and a late answer for an earlier key is dropped. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [outcome, setOutcome] = useState<{ key: string; value?: T; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => {
        if (isWanted) setOutcome({ key, value });
      },
      (error: unknown) => {
        if (isWanted) setOutcome((last) => ({ key, error, value: last?.key === key ? last.value : undefined }));
      },
    );
    return () => void (isWanted = false);
  }, [key, attempt]);
  return { ...(outcome?.key === key ? outcome : {}), reload: () => setAttempt((count) => count + 1) };
}
