import { useRef } from "preact/hooks";
import { compareGame } from "../../api/comparison";
import type { Comparison } from "../../api/types";
import { useRecount } from "../../device/recount";
import { useLoaded } from "../../widgets/useLoaded";

/** The server's comparison of a game. The last one stays on show while one with other dead stones is made. */
export function useComparison(id: string) {
  const { marked, mark } = useRecount(id);
  const { value, error, reload } = useLoaded(JSON.stringify([id, marked]), () => compareGame(id, { dead: marked }));
  const kept = useRef<Comparison>(undefined);
  kept.current = value ?? kept.current;
  return { comparison: kept.current, isStale: !value && !error, error, retry: reload, marked, mark };
}
