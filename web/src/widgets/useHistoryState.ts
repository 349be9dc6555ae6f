// What is kept with the tab's history entry: a reload or Back finds it again, and a fresh visit does not.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { randomKey } from "../device/random";
import { address } from "./navigation";

const keptInEntry = () => history.state as Record<string, unknown> | null;

function changeEntry(kept: unknown, path?: string): void {
  try {
    history.replaceState(kept, "", path);
  } catch {
    // Browsers limit how much is kept, and how often. The page works on without it.
  }
}

const keepInEntry = (name: string, value: unknown) => changeEntry({ ...keptInEntry(), [name]: value });

/** Gives the entry another address, without going anywhere. */
export const showInAddressBar = (path: string) => changeEntry(keptInEntry(), path);

export function useHistoryState<T extends object>(name: string, initial: T) {
  const [first] = useState<T>(() => ({ ...initial, ...(keptInEntry()?.[name] as object | undefined) }));
  const [value, setValue] = useState(first);
  // What was changed in a dialog's entry is carried over to the page's.
  useLayoutEffect(() => {
    if (value !== first) keepInEntry(name, value);
  }, [value, address.value]);
  return [value, setValue] as const;
}

/** A key that differs for each visit to a page, even at the same address. Its dialogs' entries share it. */
export function useVisit(): string {
  return useMemo(() => {
    const kept = keptInEntry()?.visit;
    const visit = typeof kept === "string" ? kept : randomKey();
    if (visit !== kept) keepInEntry("visit", visit);
    return visit;
  }, [address.value]);
}

/** Whether a dialog is open. It has an entry of its own, so that Back closes it and a reload opens it again. */
export function useHistoryDialog(name: string) {
  const isInEntry = () => keptInEntry()?.dialog === name;
  const [isOpen, setOpen] = useState(isInEntry);
  useLayoutEffect(() => setOpen(isInEntry()), [address.value]);
  const show = (shows: boolean) => {
    if (shows === isOpen) return;
    setOpen(shows);
    if (shows) history.pushState({ ...keptInEntry(), dialog: name }, "");
    else history.back();
  };
  return [isOpen, show] as const;
}
