const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 8000;

/** How long to wait after so many failures in a row. Chance spreads out the clients of a server that restarts. */
export function backoff(failures: number): number {
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}
