import { signal } from "@preact/signals";
import { onStoredElsewhere, readStored, writeStored } from "./storage";

export interface Preferences {
  name: string;
  theme: "system" | "light" | "dark";
  sound: boolean;
  /** Whether a play takes a second tap. */
  confirmMoves: boolean;
  coordinates: boolean;
}

const KEY = "preferences";

function load(): Preferences {
  const stored = (readStored(KEY) ?? {}) as Partial<Record<keyof Preferences, unknown>>;
  const flag = (value: unknown, usual: boolean) => (typeof value === "boolean" ? value : usual);
  const isTouch = typeof matchMedia === "function" && matchMedia("(pointer: coarse)").matches;
  return {
    name: typeof stored.name === "string" ? stored.name : "",
    theme: stored.theme === "light" || stored.theme === "dark" ? stored.theme : "system",
    sound: flag(stored.sound, true),
    confirmMoves: flag(stored.confirmMoves, isTouch),
    coordinates: flag(stored.coordinates, true),
  };
}

export const preferences = signal(load());
onStoredElsewhere(() => (preferences.value = load()));

export function setPreferences(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  writeStored(KEY, preferences.peek());
}
