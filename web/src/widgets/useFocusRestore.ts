import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When the focused element inside `root` vanishes, the focus goes to the one marked `data-takes-focus`, or else to
 * the one marked `data-holds-focus`. Otherwise the keyboard would have to start again from the top of the page.
 */
export function useFocusRestore(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let focused: EventTarget | null = null;
    const note = (event: FocusEvent) => (focused = event.target);
    const observer = new MutationObserver(() => {
      const isLost = focused instanceof Element && !focused.isConnected && document.activeElement === document.body;
      const holder = element.querySelector<HTMLElement>("[data-holds-focus]");
      const taker = element.querySelector<HTMLElement>("[data-takes-focus]");
      // On a touch screen a focused field would bring up a keyboard that hides the board.
      const isWelcome = !(taker instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches);
      const target = taker && isWelcome ? taker : holder;
      if (isLost || (holder && document.activeElement === holder)) target?.focus({ preventScroll: true });
    });
    element.addEventListener("focusin", note);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      element.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [root]);
}
