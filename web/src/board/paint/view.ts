import type { PointerState, ViewCamera } from "../model/camera";
import type { Position } from "../model/position";
import type { BoxMetrics } from "./measure";

export interface FrameOptions extends BoxMetrics {
  coordinates: boolean;
}

/** A way to draw a board. It draws at the next frame after a change, and never otherwise. */
export interface BoardView {
  readonly camera: ViewCamera;
  setFrame(frame: FrameOptions): void;
  setPosition(position: Position): void;
  /** Called after each move of the camera too, which is then shown. */
  setPointer(pointer: PointerState | undefined): void;
  destroy(): void;
}

/** Runs `draw` once before the next frame, however often it is asked for. */
export function frameRequester(draw: () => void): { request: () => void; cancel: () => void } {
  let handle: number | undefined;
  return {
    request() {
      handle ??= requestAnimationFrame(() => {
        handle = undefined;
        draw();
      });
    },
    cancel() {
      if (handle !== undefined) cancelAnimationFrame(handle);
      handle = undefined;
    },
  };
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
