// Stones, painted around the origin in units of the distance between points, with y downwards.

import type { StoneColor } from "../../api/colors";
import { STONE_SHAPES } from "../../widgets/stoneShapes";
import { circle, type Context2D, seededRandom, trace, withColorStops } from "./canvas";
import { mixWithGrey, type Theme } from "./theme";

export const STONE_RADIUS = 0.48;

/** The number of different grains of shell. */
export const SHELLS = 5;

/** What is drawn on a stone. */
export function inkOn(color: StoneColor): string {
  return ["black", "red", "blue"].includes(color) ? "#ffffff" : "#1c1a17";
}

export function paintShadow(ctx: Context2D): void {
  const [x, y] = [0.035, 0.06];
  ctx.fillStyle = withColorStops(ctx.createRadialGradient(x, y, 0.36, x, y, 0.57), [
    [0, "#2a160080"],
    [0.5, "#2a160038"],
    [0.8, "#2a16000d"],
    [1, "#2a160000"],
  ]);
  ctx.fillRect(-1, -1, 2, 2);
}

export function paintStone(ctx: Context2D, theme: Theme, color: StoneColor, shell: number): void {
  const isShell = color === "white";
  const body = theme.stones[color];
  const light = mixWithGrey(body, 255, isShell ? 1 : color === "black" ? 0.3 : 0.42);
  const shade = mixWithGrey(body, 0, isShell ? 0.23 : color === "black" ? 0.7 : 0.38);
  ctx.beginPath();
  circle(ctx, 0, 0, STONE_RADIUS);
  ctx.fillStyle = withColorStops(ctx.createRadialGradient(-0.16, -0.2, 0.01, -0.04, -0.05, 0.56), [
    [0, light],
    [isShell ? 0.62 : 0.48, body],
    [1, shade],
  ]);
  ctx.fill();
  ctx.save();
  ctx.clip();
  if (isShell) paintShellGrain(ctx, shell);
  // Light that the wood throws back on the lower rim.
  ctx.fillStyle = withColorStops(ctx.createRadialGradient(-0.07, -0.1, 0.5, -0.07, -0.1, 0.62), [
    [0, "#ffdca000"],
    [1, "#ffdca030"],
  ]);
  ctx.fillRect(-1, -1, 2, 2);
  ctx.restore();
  ctx.beginPath();
  circle(ctx, 0, 0, STONE_RADIUS - 0.007);
  ctx.lineWidth = 0.014;
  ctx.strokeStyle = "#2a1a0840";
  ctx.stroke();
}

function paintShellGrain(ctx: Context2D, shell: number): void {
  const random = seededRandom(shell * 7919 + 13);
  ctx.save();
  ctx.rotate(shell * 1.13 + 0.4);
  ctx.strokeStyle = "#8c7c5c";
  for (let radius = 1.05; radius < 2; radius += 0.04 + 0.06 * random()) {
    ctx.globalAlpha = 0.03 + 0.06 * random();
    ctx.lineWidth = 0.01 + 0.016 * random();
    ctx.beginPath();
    circle(ctx, 1.5, 0, radius);
    ctx.stroke();
  }
  ctx.restore();
}

/** Begins a path with the shape of a colour, about `size` from its middle to its side. */
export function traceShape(ctx: Context2D, color: StoneColor, size: number): void {
  ctx.beginPath();
  trace(
    ctx,
    STONE_SHAPES[color].map(([x, y]) => [x * size, y * size]),
  );
  ctx.closePath();
}

export function paintShape(ctx: Context2D, color: StoneColor, size = 0.18): void {
  traceShape(ctx, color, size);
  ctx.fillStyle = `${inkOn(color)}dd`;
  ctx.fill();
}
