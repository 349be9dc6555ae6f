import { useLayoutEffect, useRef } from "preact/hooks";
import { boardLayoutOf } from "./flat/boardLayout";
import { cameraFor, fittingScale } from "./flat/camera";
import { drawBoard } from "./flat/drawBoard";
import { drawStones } from "./flat/drawStones";
import { enlarged } from "./flat/layout";
import { hasDepth } from "./model/grid";
import { holesOf, positionOf } from "./model/position";
import { type BoardPictureProps, EMPTY_SCENE } from "./model/scene";
import { contextOf } from "./paint/canvas";
import { sizeCanvas, watchBox } from "./paint/measure";
import { Sprites } from "./paint/sprites";
import { drawSolid } from "./solid/drawSolid";
import "./picture.css";

/** A still picture of a board. It fills its parent, which must have a width and a height. */
export function BoardPicture({ geometry, scene = EMPTY_SCENE, coordinates = false, label }: BoardPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (!canvas.current?.parentElement) return;
    const ctx = contextOf(canvas.current);
    const position = positionOf(geometry, scene);
    const life = new AbortController();
    watchBox(canvas.current.parentElement, life.signal, ({ width, height, ratio, theme }) => {
      const screen = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
      sizeCanvas(ctx.canvas, screen.width, screen.height, ratio);
      ctx.clearRect(0, 0, screen.width, screen.height);
      if (hasDepth(geometry)) {
        drawSolid(ctx, geometry, position, theme);
        return;
      }
      const layout = boardLayoutOf(geometry, { aspect: width / height, coordinates, scroll: [0, 0] });
      const camera = cameraFor(layout, screen);
      // Whole pixels between lines leave a little room. The wood takes it, so that pictures in a row are one size.
      const slabs = layout.slabs.map((slab) => enlarged(slab, fittingScale(layout.bounds, screen) / camera.scale));
      const params = { layout: { ...layout, slabs }, camera, screen, theme };
      drawBoard(ctx, params, geometry.stars, new Set(holesOf(position)));
      drawStones(ctx, params, new Sprites(theme, camera.scale, camera.lineWidth), position);
    });
    return () => life.abort();
  }, [geometry, scene, coordinates]);

  return (
    <div class="board-picture" {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}>
      <canvas ref={canvas} />
    </div>
  );
}
