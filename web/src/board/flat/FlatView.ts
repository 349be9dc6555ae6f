// The flat view: three canvases, of which a play redraws a patch of one, and the pointer only the topmost.

import type { Geometry } from "../../api/types";
import { isPlainGrid } from "../grid";
import { at } from "../lists";
import { sizeCanvas } from "../measure";
import { newPen, type Pen } from "../paint/canvas";
import { type Glyph, lightsOf, stoneOf } from "../paint/glyphs";
import { Sprites } from "../paint/sprites";
import type { Theme } from "../paint/theme";
import { holesOf, type Position } from "../position";
import { type Frame, frameRequester, type Pointing, prefersStillness, type View } from "../view";
import { toCrisp } from "./camera";
import { drawStones, patchStones } from "./drawStones";
import { clipToPanes, drawTable, type Setting } from "./drawTable";
import { Viewport } from "./Viewport";

const CAPTURE_MS = 240;
/** When more stones than this go at once, they just go. */
const MOST_ANIMATED = 120;

export class FlatView implements View {
  readonly camera: Viewport;
  private readonly table = newPen(1, 1);
  private readonly stones = newPen(1, 1);
  private readonly lights = newPen(1, 1);
  private readonly frames = frameRequester(() => this.draw());
  private theme: Theme | undefined;
  private position: Position | undefined;
  private pointing: Pointing | undefined;
  private captured = { stones: new Map<number, Glyph>(), since: 0 };
  private drawn: { setting: Setting; sprites: Sprites; position: Position; holes: string } | undefined;
  /** The parts of the topmost canvas that are not clear. */
  private lit: [number, number][] = [];

  constructor(
    host: HTMLElement,
    private readonly geometry: Geometry,
  ) {
    this.camera = new Viewport(geometry);
    host.append(...this.pens().map(({ canvas }) => canvas));
  }

  setFrame({ width, height, ratio, theme, coordinates }: Frame): void {
    this.theme = theme;
    this.camera.resize({ width: Math.round(width * ratio), height: Math.round(height * ratio), ratio }, coordinates);
    // At once, or the old picture would be stretched for a frame.
    this.draw();
  }

  setPosition(position: Position): void {
    if (position === this.position) return;
    const gone = (this.position?.contents ?? []).flatMap((content, point) => {
      const stone = at(position.contents, point).stone ? undefined : stoneOf(content, point);
      return stone ? [[point, stone] as const] : [];
    });
    if (gone.length > 0 && gone.length <= MOST_ANIMATED && !prefersStillness()) {
      this.captured = { stones: new Map(gone), since: performance.now() };
    }
    this.position = position;
    this.frames.request();
  }

  setPointing(pointing: Pointing | undefined): void {
    this.pointing = pointing;
    this.frames.request();
  }

  destroy(): void {
    this.frames.cancel();
    for (const { canvas } of this.pens()) canvas.remove();
  }

  private pens(): Pen[] {
    return [this.table, this.stones, this.lights];
  }

  private draw(): void {
    const { theme, position, drawn } = this;
    if (!theme || !position) return;
    const { sheet, camera, screen } = this.camera;
    const setting = { sheet, camera, screen, theme };
    const old = drawn?.setting;
    const isSameSize = old?.camera.scale === camera.scale && old.theme === theme;
    const isUnmoved = isSameSize && old.sheet === sheet && old.camera.x === camera.x && old.camera.y === camera.y;
    const sprites = drawn && isSameSize ? drawn.sprites : new Sprites(theme, camera.scale, camera.lineWidth);
    const holes = holesOf(position);
    if (!drawn || !isUnmoved || drawn.holes !== holes.join()) {
      for (const pen of this.pens()) {
        sizeCanvas(pen.canvas, screen.width, screen.height, screen.ratio);
        pen.clearRect(0, 0, screen.width, screen.height);
      }
      drawTable(this.table, setting, this.geometry.stars, new Set(holes));
      drawStones(this.stones, setting, sprites, position);
    } else if (drawn.position !== position) patchStones(this.stones, setting, sprites, drawn.position, position);
    this.drawn = { setting, sprites, position, holes: holes.join() };
    this.drawLights(setting, sprites, position);
  }

  private drawLights(setting: Setting, sprites: Sprites, { contents, shaped }: Position): void {
    const { lights: pen, pointing, captured } = this;
    const { side } = sprites;
    for (const [x, y] of this.lit.splice(0)) pen.clearRect(x - side / 2 - 1, y - side / 2 - 1, side + 2, side + 2);
    const left = 1 - (performance.now() - captured.since) / CAPTURE_MS;
    if (left <= 0) captured.stones.clear();
    const lights = lightsOf(pointing, contents);
    // On a plain grid the neighbours are no news, and should not distract.
    const isPlain = isPlainGrid(this.geometry);
    pen.save();
    clipToPanes(pen, setting);
    for (const { point, x, y } of setting.sheet.spots) {
      const stamp = (glyph: Glyph | undefined, alpha = 1, size = 1) => {
        if (!glyph) return;
        const place = toCrisp(setting.camera, [x, y]);
        pen.globalAlpha = alpha;
        sprites.stamp(pen, glyph, ...place, size);
        this.lit.push([...place]);
      };
      stamp(captured.stones.get(point), left, 0.6 + 0.4 * left);
      if (pointing?.ghost && pointing.point === point) {
        stamp(stoneOf({ stone: pointing.ghost }, point), pointing.framed ? 0.7 : 0.55);
        if (shaped) stamp({ kind: "shape", color: pointing.ghost }, 0.7);
      }
      const light = lights.get(point);
      stamp(light, light?.kind === "neighbor" && isPlain ? 0.45 : 1);
    }
    pen.restore();
    if (captured.stones.size > 0) this.frames.request();
  }
}
