// Stones, painted around the origin in units of the distance between points, with y downwards.

import type { StoneColor } from "../model";
import { circle, graded, type Pen, seeded, trace } from "./canvas";
import { SHAPES } from "./shapes";
import { mixed, type Theme } from "./theme";

export const STONE_RADIUS = 0.48;

/** The number of different grains of shell. */
export const SHELLS = 5;

/** What is drawn on a stone. */
export function inkOn(color: StoneColor): string {
  return ["black", "red", "blue"].includes(color) ? "#ffffff" : "#1c1a17";
}

export function paintShadow(pen: Pen): void {
  const [x, y] = [0.035, 0.06];
  pen.fillStyle = graded(pen.createRadialGradient(x, y, 0.36, x, y, 0.57), [
    [0, "#2a160080"],
    [0.5, "#2a160038"],
    [0.8, "#2a16000d"],
    [1, "#2a160000"],
  ]);
  pen.fillRect(-1, -1, 2, 2);
}

export function paintStone(pen: Pen, theme: Theme, color: StoneColor, shell: number): void {
  const isShell = color === "white";
  const body = theme.stones[color];
  const light = mixed(body, 255, isShell ? 1 : color === "black" ? 0.3 : 0.42);
  const shade = mixed(body, 0, isShell ? 0.23 : color === "black" ? 0.7 : 0.38);
  pen.beginPath();
  circle(pen, 0, 0, STONE_RADIUS);
  pen.fillStyle = graded(pen.createRadialGradient(-0.16, -0.2, 0.01, -0.04, -0.05, 0.56), [
    [0, light],
    [isShell ? 0.62 : 0.48, body],
    [1, shade],
  ]);
  pen.fill();
  pen.save();
  pen.clip();
  if (isShell) paintShellGrain(pen, shell);
  // Light that the wood throws back on the lower rim.
  pen.fillStyle = graded(pen.createRadialGradient(-0.07, -0.1, 0.5, -0.07, -0.1, 0.62), [
    [0, "#ffdca000"],
    [1, "#ffdca030"],
  ]);
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
  pen.beginPath();
  circle(pen, 0, 0, STONE_RADIUS - 0.007);
  pen.lineWidth = 0.014;
  pen.strokeStyle = "#2a1a0840";
  pen.stroke();
}

function paintShellGrain(pen: Pen, shell: number): void {
  const random = seeded(shell * 7919 + 13);
  pen.save();
  pen.rotate(shell * 1.13 + 0.4);
  pen.strokeStyle = "#8c7c5c";
  for (let radius = 1.05; radius < 2; radius += 0.04 + 0.06 * random()) {
    pen.globalAlpha = 0.03 + 0.06 * random();
    pen.lineWidth = 0.01 + 0.016 * random();
    pen.beginPath();
    circle(pen, 1.5, 0, radius);
    pen.stroke();
  }
  pen.restore();
}

/** Begins a path with the shape of a colour, about `size` from its middle to its side. */
export function traceShape(pen: Pen, color: StoneColor, size: number): void {
  pen.beginPath();
  trace(
    pen,
    SHAPES[color].map(([x, y]) => [x * size, y * size]),
  );
  pen.closePath();
}

export function paintShape(pen: Pen, color: StoneColor, size = 0.18): void {
  traceShape(pen, color, size);
  pen.fillStyle = `${inkOn(color)}dd`;
  pen.fill();
}
