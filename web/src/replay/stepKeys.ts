import { useEffect, useRef } from "preact/hooks";
import type { Course } from "./useStepper";

const LEAP = 10;

function moveForKey(key: string, move: number, last: number): number | undefined {
  const moves = { ArrowLeft: move - 1, ArrowRight: move + 1, PageUp: move - LEAP, PageDown: move + LEAP };
  return new Map(Object.entries({ ...moves, Home: 0, End: last })).get(key);
}

/** Keys are left to a field, a dialog, or a board that is being explored. */
function isSpokenFor({ target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const isInControl =
    target instanceof Element && target.closest("input:not([type=checkbox]), select, textarea, dialog") !== null;
  return isInControl || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey;
}

export function stepByKey(event: KeyboardEvent, { move, last, go }: Course): void {
  const to = isSpokenFor(event) ? undefined : moveForKey(event.key, move, last);
  if (to === undefined) return;
  event.preventDefault();
  go(to);
}

/** Lets the keys step from anywhere on the page. */
export function useStepKeys(course: Course): void {
  // A key that is held down repeats faster than effects are renewed.
  const latest = useRef(course);
  latest.current = course;
  useEffect(() => {
    const listener = (event: KeyboardEvent) => stepByKey(event, latest.current);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
