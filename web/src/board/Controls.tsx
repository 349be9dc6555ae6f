import { Button } from "../ui/Button";
import { board as words } from "../words/board";
import type { Controller } from "./Controller";
import { ZOOM_STEP } from "./input/keys";

/** Each button has a key, so none is a tab stop. */
export function Controls({ board }: { board: Controller }) {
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
          onClick={() => board.steer((camera) => camera.reset())}
        />
      )}
      {stage.hasSpace && (
        <Button
          {...small}
          class="board-space"
          label={words.inSpace}
          aria-pressed={stage.mode.value !== "flat"}
          aria-busy={stage.mode.value === "loading"}
          onClick={() => stage.toggle()}
        >
          {words.inSpaceShort}
        </Button>
      )}
      <Button {...small} icon="plus" label={words.zoomIn} {...zoom(ZOOM_STEP)} />
      <Button {...small} icon="minus" label={words.zoomOut} {...zoom(1 / ZOOM_STEP)} />
      <Button {...small} icon="help" label={words.help} onClick={() => (board.showsHelp.value = true)} />
    </div>
  );
}
