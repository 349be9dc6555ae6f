// What each key does on a board.

import { boardWords as words } from "../words/board";
import type { BoardController } from "./BoardController";
import { layerStep } from "./input/arrows";
import type { Direction } from "./model/camera";
import { lastMoveOf } from "./model/position";
import { describeStones } from "./speech";

export const ZOOM_STEP = 1.4;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Whether the key was the board's. */
export function pressKey(board: BoardController, event: KeyboardEvent): boolean {
  // AltGr, which some keyboards need for brackets, shows as Ctrl with Alt.
  if (event.metaKey || (event.ctrlKey !== event.altKey && event.key !== "[" && event.key !== "]")) return false;
  const { typing } = board;
  if (typing.takes(event.key)) typing.add(event.key, event.timeStamp);
  else if (event.key === "Backspace" && typing.text) typing.erase(event.timeStamp);
  else {
    const command = commandFor(board, event);
    command?.();
    if (command) typing.clear();
    board.refresh();
    return command !== undefined;
  }
  if (typing.point !== undefined) board.moveCursor(typing.point);
  else if (typing.matchesNothing) board.say(words.noSuchPoint(typing.text));
  board.refresh();
  return true;
}

function commandFor(board: BoardController, { key, shiftKey, repeat }: KeyboardEvent): (() => void) | undefined {
  const { geometry, position, stage, typing, cursor } = board;
  const arrow = ARROWS[key];
  if (arrow && shiftKey) return () => board.moveCamera((camera) => camera.nudge(arrow));
  if (arrow) return () => board.moveCursor(board.showsCursor ? board.camera.step(cursor, arrow) : cursor);
  switch (key) {
    case "Enter":
    case " ":
      return () => {
        if (typing.text && typing.point === undefined) board.say(words.noSuchPoint(typing.text));
        else if (!board.showsCursor && !typing.text) board.moveCursor(cursor);
        else if (!repeat) board.choose(cursor);
      };
    case "PageUp":
    case "PageDown":
      if ((geometry.grid?.layers.length ?? 1) === 1) return undefined;
      return () => board.moveCursor(layerStep(geometry, cursor, key === "PageUp" ? -1 : 1, shiftKey));
    case "Home":
      return () => {
        const last = lastMoveOf(position);
        if (last === undefined) board.say(words.noLastMove);
        else board.moveCursor(last);
      };
    case "[":
    case "]":
      return () => {
        const stones = position.contents.flatMap(({ stone }, point) => (stone ? [point] : []));
        const after = stones.find((point) => point > cursor) ?? stones[0];
        const next = key === "]" ? after : (stones.findLast((point) => point < cursor) ?? stones.at(-1));
        if (next === undefined) board.say(words.noStones);
        else board.moveCursor(next);
      };
    case "*":
      return () => board.say(describeStones(geometry, position));
    case "+":
    case "=":
    case "-":
      return () =>
        board.moveCamera((camera) => {
          camera.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, camera.locate(cursor));
        });
    case "/":
      return stage.has3D ? () => stage.toggle() : undefined;
    case "?":
      return () => (board.showsHelp.value = true);
    case "Escape":
      if (typing.text) return () => typing.clear();
      return board.camera.isMoved() ? () => board.moveCamera((camera) => camera.reset()) : undefined;
    default:
      return undefined;
  }
}
