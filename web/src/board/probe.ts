// A canvas has no elements to find, so a board tells the browser tests where its points are.

import type { StoneColor } from "../api/colors";
import type { BoardController } from "./BoardController";
import { pointNamed } from "./model/position";

export interface Probe {
  /** Brings a point into sight, and gives its place in the window; with `repeat`, that of its copy in the margin. */
  locate(point: string, repeat?: boolean): { x: number; y: number } | null;
  /** Whether a point can be seen as the board now stands. */
  isInSight(point: string): boolean;
  stoneAt(point: string): StoneColor | null;
}

export type ProbedElement = HTMLElement & { probe?: Probe };

export function attachProbe(element: ProbedElement, board: BoardController): void {
  const numberOf = (name: string) => {
    const point = pointNamed(board.geometry, name);
    if (point === undefined) throw new Error(`the board has no point ${name}`);
    return point;
  };
  element.probe = {
    locate(name, repeat) {
      if (board.stage.mode.peek() === "loading") return null;
      board.moveCamera((camera) => camera.reveal(numberOf(name)));
      const pixel = board.camera.locate(numberOf(name), repeat);
      const { left, top } = element.getBoundingClientRect();
      const isDrawn = element.querySelector<HTMLElement>("canvas")?.style.width;
      return pixel && isDrawn ? { x: left + pixel[0], y: top + pixel[1] } : null;
    },
    isInSight(name) {
      const pixel = board.camera.locate(numberOf(name));
      if (!pixel || Math.min(...pixel) < 0) return false;
      const isInBox = pixel[0] < element.clientWidth && pixel[1] < element.clientHeight;
      return isInBox && board.camera.pick(pixel) === numberOf(name);
    },
    stoneAt: (name) => board.position.contents[numberOf(name)]?.stone ?? null,
  };
}
