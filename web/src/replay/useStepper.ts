import { useEffect, useRef, useState } from "preact/hooks";
import { address, navigate } from "../ui/navigation";

/** Safari throws if the address changes more than 100 times in half a minute. */
const ADDRESS_MS = 350;
const AUTOPLAY_MS = 800;
const LEAP = 10;

export interface Stepper {
  move: number;
  last: number;
  go: (move: number) => void;
  isPlaying: boolean;
  togglePlaying: () => void;
}

function moveForKey(key: string, move: number, last: number): number | undefined {
  const moves = { ArrowLeft: move - 1, ArrowRight: move + 1, PageUp: move - LEAP, PageDown: move + LEAP };
  return new Map(Object.entries({ ...moves, Home: 0, End: last })).get(key);
}

/** Keys are left to a field, a dialog, or a board that is being explored. */
function isSpokenFor({ target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const isInControl =
    target instanceof Element && target.closest("input:not([type=checkbox]), select, dialog") !== null;
  return isInControl || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey;
}

/** The move that is shown, which the address follows. At the last move it keeps up with a game that goes on. */
export function useStepper(id: string, asked: number | undefined, last: number): Stepper {
  const settle = (move = Infinity) => (move >= last ? Infinity : Math.max(0, move));
  const [chosen, choose] = useState(() => settle(asked));
  const [isPlaying, setPlaying] = useState(false);
  const move = Math.min(chosen, last);
  const inAddress = useRef(asked);
  const go = (to: number) => {
    setPlaying(false);
    choose(settle(to));
  };

  useEffect(() => {
    if (asked !== inAddress.current) go((inAddress.current = asked) ?? last);
  }, [asked]);

  useEffect(() => {
    if (move === (inAddress.current ?? last)) return;
    const here = address.peek();
    const timer = setTimeout(() => {
      if (address.peek() !== here) return;
      inAddress.current = move;
      navigate(`/game/${id}/${move}`, { replace: true });
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [move]);

  useEffect(() => {
    if (move === last) setPlaying(false);
    if (!isPlaying || move === last) return;
    const timer = setTimeout(() => choose(settle(move + 1)), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, move]);

  // A key that is held down repeats faster than effects are renewed.
  const onKey = useRef<(event: KeyboardEvent) => void>(undefined);
  onKey.current = (event) => {
    const to = isSpokenFor(event) ? undefined : moveForKey(event.key, move, last);
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey.current?.(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  const togglePlaying = () => {
    if (!isPlaying && move === last) choose(settle(0));
    setPlaying(!isPlaying);
  };
  return { move, last, go, isPlaying, togglePlaying };
}
