// The order in which a game's positions are read: a quick pass over them all, and then a search of each.

import type { Reading, ReviewRequest } from "../../../api/types";

/** Few enough positions that the graphs are seen to grow. */
const QUICK_BATCH = 32;
const SEARCH_BATCH = 8;
/** The server gives each request one thread. */
const PARALLEL_REQUESTS = 2;

export interface ReviewProgress {
  /** By the moves before each position. */
  readings: Reading[];
  /** The positions whose readings come from a full search. */
  searched: number[];
}

/** Reads what `progress` lacks, and reports after each answer. `read` may give fewer than it is asked for. */
export async function runReview(
  positions: number,
  progress: ReviewProgress,
  read: (request: ReviewRequest) => Promise<Reading[]>,
  report: (progress: ReviewProgress) => void,
): Promise<void> {
  const readings = [...progress.readings];
  const searched = new Set(progress.searched);
  const take = (answer: readonly Reading[]) => {
    for (const reading of answer) readings[reading.moves] = reading;
    report({ readings: [...readings], searched: [...searched] });
  };
  while (readings.length < positions) take(await read({ effort: "quick", from: readings.length, count: QUICK_BATCH }));

  const waiting = readings.map(({ moves }) => moves).filter((position) => !searched.has(position));
  const worker = async () => {
    for (let from = waiting[0]; from !== undefined; from = waiting[0]) {
      const first = from;
      const count = waiting.slice(0, SEARCH_BATCH).filter((position, index) => position === first + index).length;
      const batch = waiting.splice(0, count);
      const answer = await read({ effort: "full", from, count });
      waiting.push(...batch.slice(answer.length));
      waiting.sort((one, other) => one - other);
      for (const { moves } of answer) searched.add(moves);
      take(answer);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, worker));
}
