import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { rankMistakes } from "../../../api/review";
import type { Reading } from "../../../api/types";
import { isMistake, withoutOwnership } from "./findings";

/** While readings keep coming, they are ranked no more often than this. */
const INTERVAL_MS = 1000;

/** The server's ranking of the mistakes among the readings. The last one stays while it is behind them. */
export function useLargestMistakes(
  id: string,
  readings: readonly Reading[],
  isWanted: boolean,
  onError: (error: unknown) => void,
) {
  const [ranked, setRanked] = useState<{ readings: readonly Reading[]; moves: number[] }>();
  const latest = useRef(readings);
  latest.current = readings;
  const isBehind = ranked?.readings !== readings && readings.some(isMistake);
  useEffect(() => {
    if (!isWanted || !isBehind) return;
    const life = new AbortController();
    const rank = async () => {
      const asked = latest.current;
      try {
        const { moves } = await rankMistakes(id, { readings: withoutOwnership(asked) }, life.signal);
        setRanked({ readings: asked, moves });
      } catch (error) {
        if (!life.signal.aborted) onError(error);
      }
    };
    const timer = setTimeout(() => void rank(), ranked ? INTERVAL_MS : 0);
    return () => {
      clearTimeout(timer);
      life.abort();
    };
  }, [isWanted, isBehind, ranked]);
  const mistakes = useMemo(() => ranked?.moves.map((move) => ranked.readings[move]).filter(isMistake) ?? [], [ranked]);
  return { mistakes, isBehind };
}
