import { useLayoutEffect, useState } from "preact/hooks";

const keptInEntry = () => history.state as Record<string, object | undefined> | null;

/** State that is kept with the tab's history entry: a reload or Back finds it again, and a fresh visit does not. */
export function useEntryState<T extends object>(name: string, usual: T) {
  const [first] = useState<T>(() => ({ ...usual, ...keptInEntry()?.[name] }));
  const [value, setValue] = useState(first);
  useLayoutEffect(() => {
    if (value === first) return;
    try {
      history.replaceState({ ...keptInEntry(), [name]: value }, "");
    } catch {
      // Browsers limit how much is kept, and how often. The page works on without it.
    }
  }, [value]);
  return [value, setValue] as const;
}
