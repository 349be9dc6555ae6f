// Paints each glyph, once for each size.

import { circle, newPen, type Pen, trace } from "./canvas";
import { type Glyph, keyOf } from "./glyphs";
import { inkOn, paintShadow, paintShape, paintStone, traceShape } from "./stones";
import type { Theme } from "./theme";

/** No glyph reaches further from its point than this. */
export const REACH = 0.66;

const HALO = "#fffaf0";
const REGION = "#1d6fd0";

function ring(pen: Pen, radius: number, width: number, color: string): void {
  pen.beginPath();
  circle(pen, 0, 0, radius);
  stroke(pen, width, color);
}

function disc(pen: Pen, radius: number, color: string): void {
  pen.beginPath();
  circle(pen, 0, 0, radius);
  pen.fillStyle = color;
  pen.fill();
}

function stroke(pen: Pen, width: number, color: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = color;
  pen.stroke();
}

/** Begins a path of diagonals through the origin: 1 falls to the right, and -1 rises. */
function diagonals(pen: Pen, reach: number, slopes: number[]): void {
  pen.beginPath();
  for (const slope of slopes) {
    pen.moveTo(-reach, -reach * slope);
    pen.lineTo(reach, reach * slope);
  }
}

function paintLabel(pen: Pen, text: string, color: string, font: string): void {
  // Browsers round very small fonts up, whatever the transform.
  pen.scale(0.01, 0.01);
  pen.font = `600 ${text.length > 2 ? "38" : "50"}px ${font}`;
  pen.textAlign = "center";
  pen.fillStyle = color;
  pen.fillText(text, 0, pen.measureText("0").actualBoundingBoxAscent / 2, 78);
}

/** On a stone it is only a rim, which leaves the stone's colour plain. */
function paintRegion(pen: Pen, isOnStone: boolean): void {
  pen.beginPath();
  pen.roundRect(-0.46, -0.46, 0.92, 0.92, isOnStone ? 0.46 : 0.16);
  pen.fillStyle = "#cfe6ff99";
  if (!isOnStone) pen.fill();
  stroke(pen, isOnStone ? 0.08 : 0.03, REGION);
}

/** A small stone with a slice for each colour, on a disc that tells it from a real one. */
function paintBest(pen: Pen, fills: readonly string[], accent: string): void {
  disc(pen, 0.4, accent);
  const slice = (2 * Math.PI) / fills.length;
  fills.forEach((fill, index) => {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 0.23, Math.PI / 2 + index * slice, Math.PI / 2 + (index + 1) * slice);
    pen.fillStyle = fill;
    pen.fill();
  });
  ring(pen, 0.24, 0.04, HALO);
}

function paintCursor(pen: Pen, accent: string): void {
  pen.beginPath();
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      trace(pen, [
        [0.24 * x, 0.53 * y],
        [0.53 * x, 0.53 * y],
        [0.53 * x, 0.24 * y],
      ]);
    }
  }
  stroke(pen, 0.17, HALO);
  stroke(pen, 0.1, accent);
}

/** Paints a glyph around the origin, in units of the distance between points. */
export function paintGlyph(pen: Pen, glyph: Glyph, theme: Theme): void {
  const on = "on" in glyph ? glyph.on : undefined;
  const ink = on ? inkOn(on) : theme.line;
  pen.lineCap = pen.lineJoin = "round";
  switch (glyph.kind) {
    case "shadow":
      paintShadow(pen);
      break;
    case "stone":
      paintStone(pen, theme, glyph.color, glyph.shell);
      if (glyph.faint) {
        pen.globalCompositeOperation = "destination-in";
        disc(pen, 1, "#00000085");
      }
      break;
    case "shape":
      paintShape(pen, glyph.color);
      break;
    case "last":
      ring(pen, glyph.wide ? 0.36 : 0.235, glyph.wide ? 0.06 : 0.07, ink);
      break;
    case "share":
      traceShape(pen, glyph.shaped ? glyph.color : "white", glyph.size * 1.2);
      pen.fillStyle = theme.stones[glyph.color];
      stroke(pen, 0.04, glyph.color === "black" ? "#ffffff55" : "#2a1a0899");
      pen.fill();
      break;
    case "label":
      if (!on) disc(pen, 0.36, theme.wood);
      paintLabel(pen, glyph.text, ink, theme.font);
      break;
    case "dead":
    case "refused":
      diagonals(pen, 0.17, [1, -1]);
      stroke(pen, 0.14, HALO);
      stroke(pen, 0.08, theme.mark);
      break;
    case "banned":
      if (!on) disc(pen, 0.2, theme.wood);
      ring(pen, 0.2, 0.05, ink);
      diagonals(pen, 0.135, [-1]);
      stroke(pen, 0.05, ink);
      break;
    case "seki":
    case "mustFill":
      traceShape(pen, glyph.kind === "seki" ? "blue" : "red", 0.22);
      pen.fillStyle = theme.wood;
      pen.fill();
      stroke(pen, 0.055, theme.line);
      break;
    case "hint":
      disc(pen, 0.38, `${HALO}88`);
      ring(pen, 0.38, 0.08, theme.mark);
      disc(pen, 0.13, theme.mark);
      break;
    case "region":
      paintRegion(pen, on !== undefined);
      break;
    case "best": {
      const fills = glyph.colors.map((color) => theme.stones[color]);
      paintBest(pen, fills, theme.mark);
      break;
    }
    case "hole":
      traceShape(pen, "white", 0.46);
      pen.fillStyle = "#4a2e10aa";
      pen.fill();
      break;
    case "neighbor":
      if (on) ring(pen, 0.45, 0.13, HALO);
      else disc(pen, 0.15, `${HALO}b0`);
      ring(pen, on ? 0.47 : 0.15, on ? 0.08 : 0.045, theme.mark);
      break;
    case "liberty":
      disc(pen, 0.2, HALO);
      disc(pen, 0.155, theme.mark);
      break;
    case "cursor":
      paintCursor(pen, theme.mark);
      break;
  }
}

/** A square picture of a glyph, with `scale` pixels between points. */
export function spriteOf(glyph: Glyph, theme: Theme, scale: number, side: number): HTMLCanvasElement {
  const pen = newPen(side, side);
  pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  paintGlyph(pen, glyph, theme);
  return pen.canvas;
}

/** Stamps glyphs of one size. */
export class Sprites {
  /** A sprite's width in pixels. It is odd if lines are, so that both have the same middle and neither is blurred. */
  readonly side: number;
  private readonly painted = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly theme: Theme,
    readonly scale: number,
    lineWidth = 0,
  ) {
    this.side = 2 * Math.ceil(REACH * scale) + (lineWidth % 2);
  }

  stamp(pen: Pen, glyph: Glyph, x: number, y: number, size = 1): void {
    const key = keyOf(glyph);
    const sprite = this.painted.get(key) ?? spriteOf(glyph, this.theme, this.scale, this.side);
    this.painted.set(key, sprite);
    const side = this.side * size;
    pen.drawImage(sprite, x - side / 2, y - side / 2, side, side);
  }
}
