import { useEffect } from "preact/hooks";

/** Keeps the screen on. Browsers allow that only over HTTPS or on localhost, and end it when the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      // A phone that is saving its battery refuses.
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
