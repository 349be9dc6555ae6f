import { useLayoutEffect, useRef } from "preact/hooks";
import { cameraFor, fittingScale } from "./flat/camera";
import { drawStones } from "./flat/drawStones";
import { drawTable } from "./flat/drawTable";
import { sheetOf } from "./flat/layout";
import { enlarged } from "./flat/sheet";
import { hasDepth } from "./grid";
import { sizeCanvas, watchBox } from "./measure";
import { type BoardPictureProps, EMPTY_SCENE } from "./model";
import { penOf } from "./paint/canvas";
import { Sprites } from "./paint/sprites";
import "./picture.css";
import { holesOf, resolve } from "./position";
import { drawSolid } from "./solid/drawSolid";

/** A still picture of a board. It fills its parent, which must have a width and a height. */
export function BoardPicture({ geometry, scene = EMPTY_SCENE, coordinates = false, label }: BoardPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (!canvas.current?.parentElement) return;
    const pen = penOf(canvas.current);
    const position = resolve(geometry, scene);
    const life = new AbortController();
    watchBox(canvas.current.parentElement, life.signal, ({ width, height, ratio, theme }) => {
      const screen = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
      sizeCanvas(pen.canvas, screen.width, screen.height, ratio);
      pen.clearRect(0, 0, screen.width, screen.height);
      if (hasDepth(geometry)) {
        drawSolid(pen, geometry, position, theme);
        return;
      }
      const sheet = sheetOf(geometry, { aspect: width / height, coordinates, scroll: [0, 0] });
      const camera = cameraFor(sheet, screen);
      // Whole pixels between lines leave a little room. The wood takes it, so that pictures in a row are one size.
      const slabs = sheet.slabs.map((slab) => enlarged(slab, fittingScale(sheet.bounds, screen) / camera.scale));
      const setting = { sheet: { ...sheet, slabs }, camera, screen, theme };
      drawTable(pen, setting, geometry.stars, new Set(holesOf(position)));
      drawStones(pen, setting, new Sprites(theme, camera.scale, camera.lineWidth), position);
    });
    return () => life.abort();
  }, [geometry, scene, coordinates]);

  return (
    <div class="board-picture" {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}>
      <canvas ref={canvas} />
    </div>
  );
}
