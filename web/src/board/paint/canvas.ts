export type Pen = CanvasRenderingContext2D;

export const TAU = 2 * Math.PI;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser has no 2D canvas");
  return pen;
}

export function newPen(width: number, height: number): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function circle(pen: Pen | Path2D, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TAU);
}

export function trace(pen: Pen | Path2D, path: readonly (readonly [number, number, ...number[]])[]): void {
  path.forEach(([x, y], index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
}

/** Adds colours to a gradient, each after its offset. */
export function graded(gradient: CanvasGradient, stops: readonly (readonly [number, string])[]): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

/** Numbers from 0 to 1 that are the same on every visit, so that wood and shell keep their grain. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
