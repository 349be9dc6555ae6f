import { useEffect, useRef } from "preact/hooks";
import type { MoveCursor } from "./useStepper";

const PAGE_STEP = 10;

function moveForKey(key: string, move: number, last: number): number | undefined {
  const moves = { ArrowLeft: move - 1, ArrowRight: move + 1, PageUp: move - PAGE_STEP, PageDown: move + PAGE_STEP };
  return new Map(Object.entries({ ...moves, Home: 0, End: last })).get(key);
}

/** Keys are left to a field, a dialog, or a board that is being explored. */
function isHandledElsewhere({ target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const isInControl =
    target instanceof Element && target.closest("input:not([type=checkbox]), select, textarea, dialog") !== null;
  return isInControl || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey;
}

export function stepByKey(event: KeyboardEvent, { move, last, go }: MoveCursor): void {
  const to = isHandledElsewhere(event) ? undefined : moveForKey(event.key, move, last);
  if (to === undefined) return;
  event.preventDefault();
  go(to);
}

/** Lets the keys step from anywhere on the page. */
export function useStepKeys(cursor: MoveCursor): void {
  // A key that is held down repeats faster than effects are renewed.
  const latest = useRef(cursor);
  latest.current = cursor;
  useEffect(() => {
    const listener = (event: KeyboardEvent) => stepByKey(event, latest.current);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
