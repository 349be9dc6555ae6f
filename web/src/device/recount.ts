// The reader's own choices in counting a game again, which the viewer and the rules side by side share.

import { useMemo, useState } from "preact/hooks";
import type { RuleSet } from "../api/types";
import { readStored, writeStored } from "./storage";

interface RecountChoices {
  rules?: RuleSet | undefined;
  /** The dead stones of each position that has been marked, by its number of steps or as `last`. */
  dead?: Partial<Record<string, string[]>>;
}

const keyOf = (id: string) => `recount.${id}`;
const read = (id: string) => (readStored(keyOf(id)) ?? {}) as RecountChoices;

export const forgetRecount = (id: string) => writeStored(keyOf(id), null);

/** For the position after `steps`, or the last one. */
export function useRecount(id: string, steps?: number) {
  const [changes, setChanges] = useState(0);
  const { rules, dead } = useMemo(() => read(id), [id, changes]);
  const position = steps ?? "last";
  const change = (changed: RecountChoices) => {
    writeStored(keyOf(id), { ...read(id), ...changed });
    setChanges((count) => count + 1);
  };
  return {
    rules,
    setRules: (chosen: RuleSet | undefined) => change({ rules: chosen }),
    marked: dead?.[position],
    mark: (marked: string[] | undefined) => change({ dead: { ...read(id).dead, [position]: marked } }),
  };
}
