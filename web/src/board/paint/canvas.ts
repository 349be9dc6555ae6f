export type Context2D = CanvasRenderingContext2D;

export const TAU = 2 * Math.PI;

export function contextOf(canvas: HTMLCanvasElement): Context2D {
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("the browser has no 2D canvas");
  return ctx;
}

export function newContext(width: number, height: number): Context2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function circle(ctx: Context2D | Path2D, x: number, y: number, radius: number): void {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, TAU);
}

export function trace(ctx: Context2D | Path2D, path: readonly (readonly [number, number, ...number[]])[]): void {
  path.forEach(([x, y], index) => {
    if (index === 0) ctx.moveTo(x, y);
    else ctx.lineTo(x, y);
  });
}

/** Adds colours to a gradient, each after its offset. */
export function withColorStops(
  gradient: CanvasGradient,
  stops: readonly (readonly [number, string])[],
): CanvasGradient {
  for (const [offset, color] of stops) gradient.addColorStop(offset, color);
  return gradient;
}

/** Numbers from 0 to 1 that are the same on every visit, so that wood and shell keep their grain. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
