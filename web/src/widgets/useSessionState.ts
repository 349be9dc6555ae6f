import { useMemo, useState } from "preact/hooks";

const PREFIX = "anygo.";

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): void {
  try {
    if (text === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // The browser forbids storage, or has no room. The page works on without it.
  }
}

export function forgetSessionState(): void {
  try {
    sessionStorage.clear();
  } catch {
    // A browser that forbids storage holds nothing.
  }
}

/** Unfinished work, kept until the tab is closed: a reload, Back or a later visit finds it again. */
export function useSessionState<T extends object | string | number>(key: string, initial: T) {
  const kept = useMemo(() => ({ value: (read(key) ?? initial) as T }), [key]);
  const [, redraw] = useState({});
  const set = (value: T) => {
    const text = JSON.stringify(value);
    write(key, text === JSON.stringify(initial) ? null : text);
    kept.value = value;
    redraw({});
  };
  return [kept.value, set] as const;
}
