import { useState } from "preact/hooks";
import { readStored, writeStored } from "../device/storage";

const KEY = "trainer.tally";
const REMEMBERED = 100;

export interface Tally {
  right: number;
  asked: number;
  streak: number;
  /** The latest problems. A reload or Back would otherwise count one whose answer has been seen. */
  seen: string[];
}

export const NO_TALLY: Tally = { right: 0, asked: 0, streak: 0, seen: [] };

export function tallied(tally: Tally, problem: string, isRight: boolean): Tally {
  if (tally.seen.includes(problem)) return tally;
  return {
    right: tally.right + Number(isRight),
    asked: tally.asked + 1,
    streak: isRight ? tally.streak + 1 : 0,
    seen: [...tally.seen, problem].slice(-REMEMBERED),
  };
}

function storedTally(): Tally {
  const tally = { ...NO_TALLY, ...(readStored(KEY) as Partial<Tally> | null) };
  return Array.isArray(tally.seen) && [tally.right, tally.asked, tally.streak].every(Number.isInteger)
    ? tally
    : NO_TALLY;
}

/** This browser's score. */
export function useTally() {
  const [tally, setTally] = useState(storedTally);
  const keep = (next: Tally) => {
    writeStored(KEY, next);
    setTally(next);
  };
  return {
    ...tally,
    add: (problem: string, isRight: boolean) => keep(tallied(storedTally(), problem, isRight)),
    reset: () => keep(NO_TALLY),
  };
}
