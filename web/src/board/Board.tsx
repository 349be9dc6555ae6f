import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../device/preferences";
import { board as words } from "../words/board";
import "./board.css";
import { Controller } from "./Controller";
import { Controls } from "./Controls";
import { hasDepth, isBall } from "./grid";
import { Help } from "./Help";
import type { BoardProps } from "./model";
import { PointForm } from "./PointForm";
import { attachProbe } from "./probe";

/** A board to play on. It fills its parent, which must have a width and a height. */
export function Board(props: BoardProps) {
  const { geometry, scene, onPoint, interactive = true, liberties = true, controls = true } = props;
  const { confirmTouch = preferences.value.confirmMoves, coordinates = preferences.value.coordinates } = props;
  const stage = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Controller>();
  const instructions = useId();

  useLayoutEffect(() => {
    if (!stage.current) return;
    const life = new AbortController();
    const made = new Controller(stage.current, geometry, life.signal);
    attachProbe(stage.current, made);
    if (props.initialView ? props.initialView === "space" : isBall(geometry)) made.stage.beginInSpace();
    setBoard(made);
    return () => life.abort();
  }, [geometry]);

  useLayoutEffect(() => {
    if (board?.geometry !== geometry) return;
    board.update({ scene, onPoint: interactive ? onPoint : undefined, confirmTouch, coordinates, liberties });
  });

  const layout = ["board-layout", controls && "with-controls", hasDepth(geometry) && "has-space"];
  return (
    <div class="board" data-view={board?.stage.mode.value}>
      <div class={layout.filter(Boolean).join(" ")}>
        <div
          ref={stage}
          class="board-stage"
          role="application"
          tabIndex={0}
          aria-label={props.label ?? words.name}
          aria-describedby={instructions}
        />
        {board && controls && <Controls board={board} />}
        <p class="board-caption" aria-hidden="true">
          {board?.caption}
        </p>
      </div>
      {board && <PointForm board={board} />}
      <p id={instructions} hidden>
        {words.instructions}
      </p>
      <p class="board-speech visually-hidden" aria-live="polite" aria-atomic="true">
        {board?.speech}
      </p>
      {board?.showsHelp.value && <Help board={board} />}
    </div>
  );
}
