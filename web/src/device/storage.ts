/** localStorage, with a copy in memory for browsers that forbid it or have no room. */
const unsaved = new Map<string, string | null>();
const PREFIX = "anygo.";

export function readStored(key: string): unknown {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Writing null removes the key. */
export function writeStored(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

export const storedKeys = (): string[] => [...new Set([...savedKeys(), ...unsaved.keys()])];

/** Whether something is held only until this page is closed. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

/** Calls back when another tab writes. */
export function onStoredElsewhere(listener: () => void): void {
  if (typeof window !== "undefined") window.addEventListener("storage", listener);
}
