import { useEffect, useRef, useState } from "preact/hooks";
import { address, navigate } from "../../../widgets/navigation";

/** Safari throws if the address changes more than 100 times in half a minute. */
const ADDRESS_MS = 350;
const AUTOPLAY_MS = 800;

/** A place among the moves of a game or of a variation. */
export interface MoveCursor {
  move: number;
  last: number;
  go: (move: number) => void;
}

export interface Stepper extends MoveCursor {
  isPlaying: boolean;
  togglePlaying: () => void;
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
    const here = address.peek().pathname;
    const timer = setTimeout(() => {
      const { pathname, search } = address.peek();
      if (pathname !== here) return;
      inAddress.current = move;
      navigate(`/game/${id}/${move}${search}`, { replace: true });
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [move]);

  useEffect(() => {
    if (move === last) setPlaying(false);
    if (!isPlaying || move === last) return;
    const timer = setTimeout(() => choose(settle(move + 1)), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, move]);

  const togglePlaying = () => {
    if (!isPlaying && move === last) choose(settle(0));
    setPlaying(!isPlaying);
  };
  return { move, last, go, isPlaying, togglePlaying };
}
