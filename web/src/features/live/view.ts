import type { Note, Role, State, Step, Update } from "../../api/types";

/** A token, and what it makes its holder. A spectator has none. */
export interface Viewer {
  token?: string | undefined;
  role: Role;
}

export const SPECTATOR: Viewer = { role: { role: "spectator" } };

/** All that one viewer knows of a game. */
export interface GameView {
  state: State;
  steps: readonly Step[];
  notes: readonly Note[];
  /** When it came, by two clocks: the steady one may stop while a phone sleeps, and the other may be set back. */
  receivedAt: { steady: number; wall: number };
}

/** Lists that have not changed stay the same objects, so that nothing is worked out from them again. */
export function applyUpdate(view: GameView | null, update: Update): GameView {
  return {
    state: update.state,
    steps: spliced(view?.steps ?? [], update.steps_from, update.steps),
    notes: spliced(view?.notes ?? [], update.notes_from, update.notes),
    receivedAt: { steady: performance.now(), wall: Date.now() },
  };
}

function spliced<T>(known: readonly T[], keep: number, added: readonly T[]): readonly T[] {
  return keep === known.length && added.length === 0 ? known : [...known.slice(0, keep), ...added];
}

/** The milliseconds since the view came, which is when its clocks were read. */
export function ageOf({ receivedAt }: GameView): number {
  return Math.max(performance.now() - receivedAt.steady, Date.now() - receivedAt.wall);
}
