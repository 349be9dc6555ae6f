import { Button } from "../widgets/Button";
import { boardWords as words } from "../words/board";
import type { BoardController } from "./BoardController";
import { ZOOM_STEP } from "./keys";

/** Each button has a key, so none is a tab stop. */
export function BoardControls({ board }: { board: BoardController }) {
  const { stage } = board;
  const zoom = (factor: number) => ({
    onClick: () => board.zoom(factor),
    // The board keeps the focus, and with it the cursor.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  });
  const small = { kind: "quiet", tabIndex: -1 } as const;
  return (
    <div class="board-controls">
      {board.isMoved.value && (
        <Button
          {...small}
          class="board-reset"
          icon="fit"
          label={words.resetView}
          onClick={() => board.moveCamera((camera) => camera.reset())}
        />
      )}
      {stage.has3D && (
        <Button
          {...small}
          class="board-3d"
          label={words.in3D}
          aria-pressed={stage.mode.value !== "flat"}
          aria-busy={stage.mode.value === "loading"}
          onClick={() => stage.toggle()}
        >
          {words.in3DShort}
        </Button>
      )}
      <Button {...small} icon="plus" label={words.zoomIn} {...zoom(ZOOM_STEP)} />
      <Button {...small} icon="minus" label={words.zoomOut} {...zoom(1 / ZOOM_STEP)} />
      <Button {...small} icon="help" label={words.help} onClick={() => (board.showsHelp.value = true)} />
    </div>
  );
}
