import type { StoneColor } from "../api/colors";
import { STONE_SHAPES } from "./stoneShapes";

/** The shape that a colour's stones bear, in the colour of the text, to lay over a stone of the same size. */
export function StoneShape({ color }: { color: StoneColor }) {
  return (
    <svg viewBox="-2.2 -2.2 4.4 4.4" width="100%" height="100%" aria-hidden="true">
      <polygon points={STONE_SHAPES[color].join(" ")} fill="currentColor" />
    </svg>
  );
}
