import { useState } from "preact/hooks";
import { getAdvice } from "../../../api/http";
import type { Advice } from "../../../api/types";
import { errorInWords } from "../../../words/refusals";
import type { CurrentGame } from "./currentGame";

export type AdviceKind = "hint" | "estimate";

export interface ShownAdvice {
  kind: AdviceKind;
  /** Null while the computer thinks. */
  advice: Advice | null;
}

export interface AdviceControl {
  shown: ShownAdvice | null;
  toggle: (kind: AdviceKind) => void;
}

/** The computer's advice, for as long as the position and the seat stay those that it was asked for. */
export function useAdvice({ session, view: { steps } }: CurrentGame): AdviceControl {
  const [asked, setAsked] = useState<(ShownAdvice & { steps: typeof steps }) | null>(null);
  const shown = asked?.steps === steps ? asked : null;
  const toggle = (kind: AdviceKind) => {
    const { token } = session;
    if (shown) setAsked(shown.kind === kind ? null : { ...shown, kind });
    if (shown || token === undefined) return;
    setAsked({ kind, advice: null, steps });
    getAdvice(session.id, token).then(
      (advice) => setAsked((now) => (now?.steps === steps ? { ...now, advice } : now)),
      (error: unknown) => {
        setAsked(null);
        session.showError(errorInWords(error));
      },
    );
  };
  return { shown, toggle };
}
