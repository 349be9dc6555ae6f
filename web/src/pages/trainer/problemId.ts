// The address names a problem: /trainer?kind=bid&level=1&number=12.

import type { ProblemKind } from "../../api/types";

export const KINDS: readonly ProblemKind[] = ["bid", "largest"];
export const LEVELS = [1, 2, 3];

export interface ProblemId {
  kind: ProblemKind;
  level: number;
  number: number;
}

export const addressOf = ({ kind, level, number }: ProblemId) =>
  `/trainer?kind=${kind}&level=${level}&number=${number}`;

/** What the address lacks or garbles is filled in; the number with `spare`. */
export function problemIdIn(query: URLSearchParams, spare: number): ProblemId {
  const number = query.get("number") ?? "";
  return {
    kind: KINDS.find((kind) => kind === query.get("kind")) ?? "bid",
    level: LEVELS.find((level) => String(level) === query.get("level")) ?? 1,
    number: /^\d{1,9}$/.test(number) ? Number(number) : spare,
  };
}
