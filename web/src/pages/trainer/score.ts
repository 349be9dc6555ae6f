import { useState } from "preact/hooks";
import { readStored, writeStored } from "../../device/storage";

const KEY = "trainer.tally";
const REMEMBERED = 100;

export interface TrainerScore {
  right: number;
  asked: number;
  streak: number;
  /** The latest problems. A reload or Back would otherwise count one whose answer has been seen. */
  seen: string[];
}

export const NO_SCORE: TrainerScore = { right: 0, asked: 0, streak: 0, seen: [] };

export function withAnswer(tally: TrainerScore, problem: string, isRight: boolean): TrainerScore {
  if (tally.seen.includes(problem)) return tally;
  return {
    right: tally.right + Number(isRight),
    asked: tally.asked + 1,
    streak: isRight ? tally.streak + 1 : 0,
    seen: [...tally.seen, problem].slice(-REMEMBERED),
  };
}

function storedScore(): TrainerScore {
  const tally = { ...NO_SCORE, ...(readStored(KEY) as Partial<TrainerScore> | null) };
  return Array.isArray(tally.seen) && [tally.right, tally.asked, tally.streak].every(Number.isInteger)
    ? tally
    : NO_SCORE;
}

/** This browser's score. */
export function useScore() {
  const [tally, setScore] = useState(storedScore);
  const keep = (next: TrainerScore) => {
    writeStored(KEY, next);
    setScore(next);
  };
  return {
    ...tally,
    add: (problem: string, isRight: boolean) => keep(withAnswer(storedScore(), problem, isRight)),
    reset: () => keep(NO_SCORE),
  };
}
