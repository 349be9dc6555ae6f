const DATE = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

/** "Sun 3 Jan, 14:05 CET", in the reader's time zone. */
export const dateInWords = (ms: number) => new Date(ms).toLocaleString("en-GB", { ...DATE, timeZoneName: "short" });

/** "3 January 2027". */
export const dayInWords = (ms: number) => new Date(ms).toLocaleDateString("en-GB", { dateStyle: "long" });

export const deadlineWords = {
  own: (ms: number) => `Your time runs out on ${dateInWords(ms)}.`,
  of: (who: string, ms: number) => `${who}’s time runs out on ${dateInWords(ms)}.`,
  allowance: (ms: number) => `It runs out on ${dateInWords(ms)}.`,
};
