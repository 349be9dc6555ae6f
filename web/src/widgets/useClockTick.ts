import { useEffect, useState } from "preact/hooks";

/** Draws the component again when the second that is shown of a running time is over. */
export function useClockTick(ms: number, isRunning: boolean): void {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!isRunning || ms === 0) return;
    const timer = setTimeout(() => redraw((count) => count + 1), (ms % 1000) + 1);
    return () => clearTimeout(timer);
  });
}
