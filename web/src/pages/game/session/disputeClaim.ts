// What a dispute names, and so which stones it puts on trial.

import type { Color, State } from "../../../api/types";
import { colorsInPlay } from "../../../features/game/seats";

type CountingState = Pick<State, "count" | "dead" | "named" | "left" | "seats">;

export interface DisputeClaim {
  dead: string[];
  /** The stones that some colours hold to be dead, and others alive. */
  contested: string[];
}

/**
 * The colour's own choice of dead stones, if all the others have made theirs and it differs. The marks are shared, so
 * they stand for that choice only if nobody has accepted them and no other player changed them last.
 */
export function claimOf(state: CountingState, color: Color, areMarksForeign: boolean): DisputeClaim | null {
  const marks = state.count?.dead ?? [];
  const areAccepted = marks.length === state.dead?.length && marks.every((point) => state.dead?.includes(point));
  const dead = areAccepted || areMarksForeign ? state.named?.[color] : marks;
  const others = colorsInPlay(state).flatMap((other) => (other === color ? [] : [state.named?.[other]]));
  if (!dead || !others.every((named) => named !== undefined)) return null;
  const sets = [dead, ...others];
  const contested = [...new Set(sets.flat())].filter((point) => !sets.every((set) => set.includes(point)));
  return contested.length > 0 ? { dead, contested } : null;
}
