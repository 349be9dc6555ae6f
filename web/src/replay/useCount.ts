import { useRef, useState } from "preact/hooks";
import { countGame } from "../api/http";
import type { CountSheet, Geometry, RuleSet } from "../api/types";
import type { Stones } from "../game/positions";
import { useLoaded } from "../ui/useLoaded";

/** Stepping quickly through a game should not set the computer to work on each move. */
const SETTLE_MS = 150;

export interface Count {
  sheet: CountSheet | undefined;
  /** Whether the sheet is still the one from before the last change. */
  isStale: boolean;
  error: unknown;
  retry: () => void;
  rules: RuleSet | undefined;
  setRules: (rules: RuleSet | undefined) => void;
  /** The stones that are dead by the user's word, if they have had their say. */
  marked: string[] | undefined;
  mark: (dead: string[] | undefined) => void;
}

/** The server's count of the position after `steps`, or of the last one. */
export function useCount(id: string, steps: number | undefined, isWanted: boolean): Count {
  const [rules, setRules] = useState<RuleSet>();
  const [marks, setMarks] = useState<{ steps: number | undefined; dead: string[] | undefined }>();
  const marked = marks && marks.steps === steps ? marks.dead : undefined;
  const request = { steps, dead: marked, rules };
  const key = isWanted ? JSON.stringify(request) : "";
  const latest = useRef(key);
  latest.current = key;
  const { value, error, reload } = useLoaded(key, async () => {
    if (!marked) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return isWanted && latest.current === key ? countGame(id, request) : undefined;
  });
  const kept = useRef<{ steps: number | undefined; sheet: CountSheet }>(undefined);
  if (value) kept.current = { steps, sheet: value };
  const sheet = isWanted && error === undefined && kept.current?.steps === steps ? kept.current?.sheet : undefined;
  const mark = (dead: string[] | undefined) => setMarks({ steps, dead });
  return { sheet, isStale: !value, error, retry: reload, rules, setRules, marked, mark };
}

/** `dead`, with the chain on `point` changed from dead to alive or back. */
export function toggled(dead: readonly string[], point: string, stones: Stones, board: Geometry): string[] {
  const own = new Set(Object.values(stones).find((points) => points.includes(point)));
  const chain = new Set(own.has(point) ? [board.names.indexOf(point)] : []);
  for (const stone of chain) {
    for (const next of board.neighbors[stone] ?? []) if (own.has(board.names[next] ?? "")) chain.add(next);
  }
  const names = new Set(board.names.filter((_, index) => chain.has(index)));
  return dead.includes(point) ? dead.filter((name) => !names.has(name)) : [...dead, ...names];
}
