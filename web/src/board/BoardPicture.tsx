import type { BoardPictureProps } from "./model";

/** A still picture of a board. It fills its parent, which must have a width and a height. */
export function BoardPicture({ label }: BoardPictureProps) {
  return <div class="board-picture" role="img" aria-label={label} />;
}
