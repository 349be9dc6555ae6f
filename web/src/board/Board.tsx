import type { BoardProps } from "./model";

/** A board to play on. It fills its parent, which must have a width and a height. */
export function Board({ label }: BoardProps) {
  return <div class="board" role="application" aria-label={label} />;
}
