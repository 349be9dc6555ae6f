import { useMemo, useState } from "preact/hooks";
import type { Setup, Step } from "../../../api/types";
import type { Scene } from "../../../board/model/scene";
import type { Move } from "../timeline/timeline";
import type { ReplayPanel } from "../timeline/usePanel";
import type { Stepper } from "../timeline/useStepper";
import { betterMove, sharesOf } from "./findings";
import { useNotebook } from "./useNotebook";
import { useReview } from "./useReview";
import { useVariation } from "./useVariation";

/** What the viewer shows. */
export interface ReplayState {
  id: string;
  setup: Setup;
  steps: readonly Step[];
  moves: readonly Move[];
  stepper: Stepper;
  panel: ReplayPanel;
  isOver: boolean;
}

export type Study = ReturnType<typeof useStudy>;

/** The review of a game, the notes on it, and the variation that is being tried. */
export function useStudy(replay: ReplayState) {
  const { id, setup, moves, stepper, panel } = replay;
  const isReviewing = panel === "review";
  const isOpen = isReviewing || panel === "region";
  const review = useReview(id, moves.length, isReviewing);
  const notes = useNotebook(id, setup.kind === "record");
  const variation = useVariation(replay, notes, isOpen);
  const [showsOwnership, showOwnership] = useState(true);

  const isInVariation = variation.place.actions.length > 0;
  const reading = isInVariation ? (variation.reading ?? undefined) : review.readings[stepper.move];
  /** The reading that judges the move on the board. */
  const before = isInVariation ? undefined : review.readings[stepper.move - 1];
  const overlay = useMemo((): Partial<Scene> | undefined => {
    if (!isReviewing) return undefined;
    const [color, point] = isInVariation ? [reading?.to_play, reading?.line[0]] : [before?.to_play, betterMove(before)];
    return {
      ownership: reading && showsOwnership ? sharesOf(reading) : undefined,
      best: color && point !== undefined ? { [color]: [point] } : undefined,
    };
  }, [isReviewing, isInVariation, reading, before, showsOwnership]);

  /** Goes to a move of the game itself. */
  const go = (move: number) => {
    variation.leave();
    stepper.go(move);
  };
  const shown = { reading, before, isInVariation, overlay, showsOwnership, showOwnership };
  return { ...replay, ...shown, isOpen, review, notes, variation, go };
}
