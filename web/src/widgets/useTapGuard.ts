import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap, and shorter than placing a stone. */
const REST_MS = 450;

/**
 * Lets one tap count once. After a tap that is sent through `once`, no button inside `guard` works until the
 * server has answered and a moment has passed, since the next player's button appears under the same thumb.
 */
export function useTapGuard() {
  const [isResting, setResting] = useState(false);
  // Two taps may come before anything is drawn again.
  const isShut = useRef(false);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const shut = (now: boolean) => setResting((isShut.current = now));
  const rest = (ms = REST_MS) => {
    shut(true);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => shut(false), ms);
  };
  return {
    /** Holds the buttons off from now, for when they have just appeared or changed their meaning. */
    rest,
    once: (send: () => Promise<unknown>) => {
      if (isShut.current) return;
      shut(true);
      void send().finally(() => rest());
    },
    // A button that is really disabled would lose the keyboard's focus.
    guard: {
      role: "group",
      "aria-disabled": isResting,
      onClickCapture: (event: Event) => {
        if (!isShut.current) return;
        event.preventDefault();
        event.stopPropagation();
      },
    } as const,
  };
}
