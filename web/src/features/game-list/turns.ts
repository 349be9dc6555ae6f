// The games in which it is the player's turn.

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { myGames, reloadMyGames } from "./myGames";

/** The game on the screen knows its turn sooner than the list does. */
const shown = signal<{ id: string; isMyTurn: boolean } | null>(null);

/** Their ids, with the one that has waited longest first. */
const listed = computed(() =>
  (myGames.value?.games ?? []).flatMap(({ summary, status }) => (status === "turn" ? [summary.id] : [])).reverse(),
);

export const turnCount = computed(
  () => listed.value.filter((id) => id !== shown.value?.id).length + (shown.value?.isMyTurn ? 1 : 0),
);

/** Going on from game to game comes by each of them, even if no move is made. */
export function nextTurnAfter(id: string): string | undefined {
  const ids = listed.value;
  const next = ids[(ids.indexOf(id) + 1) % ids.length];
  return next === id ? undefined : next;
}

export function useShownTurn(id: string, isMyTurn: boolean): void {
  useEffect(() => void (shown.value = { id, isMyTurn }), [id, isMyTurn]);
  useEffect(
    () => () => {
      shown.value = null;
      void reloadMyGames();
    },
    [id],
  );
}
