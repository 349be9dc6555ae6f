import { useRef } from "preact/hooks";
import { type Loaded, useLoaded } from "./useLoaded";

/** Stepping quickly through a game should not set the computer to work on each move. */
const SETTLE_MS = 150;

/** What `load` gives for a request that has stayed the same for a moment. Without a request nothing is loaded. */
export function useDebouncedLoad<Request, T>(
  request: Request | undefined,
  load: (request: Request) => Promise<T>,
  isUrgent = false,
): Loaded<T | undefined> {
  const key = request === undefined ? "" : JSON.stringify(request);
  const latest = useRef(key);
  latest.current = key;
  return useLoaded(key, async () => {
    if (!isUrgent) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return request !== undefined && latest.current === key ? load(request) : undefined;
  });
}
