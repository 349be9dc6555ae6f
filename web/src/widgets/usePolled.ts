import { useEffect } from "preact/hooks";
import { type Loaded, useLoaded } from "./useLoaded";

const POLL_MS = 10_000;

/** Loads again a while after each answer, and on coming back to the tab, but never while it is hidden. */
export function usePolled<T>(load: () => Promise<T>, everyMs = POLL_MS): Loaded<T> {
  const loaded = useLoaded("", load);
  const { value, error, reload } = loaded;
  useEffect(() => {
    if (value === undefined && error === undefined) return;
    const look = () => {
      if (!document.hidden) reload();
    };
    const timer = setTimeout(look, everyMs);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [value, error]);
  return loaded;
}
