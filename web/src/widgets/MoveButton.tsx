import type { Color } from "../api/types";
import { colorNames } from "../words/common";
import { replayWords } from "../words/replay";
import { ColorChip } from "./ColorChip";
import "./move-button.css";

interface Props {
  number: number;
  color: Color;
  /** A point, a pass or a bid. */
  what: string;
  isShown: boolean;
  onClick: () => void;
}

/** One move of a line, which the board can show. Put them in a row of the class `move-buttons`. */
export function MoveButton({ number, color, what, isShown, onClick }: Props) {
  return (
    <button
      type="button"
      class="button numeric"
      aria-pressed={isShown}
      aria-label={replayWords.moveLabel(number, colorNames[color], what)}
      onClick={onClick}
    >
      <span class="muted">{number}</span> <ColorChip color={color} /> <bdi>{what}</bdi>
    </button>
  );
}
