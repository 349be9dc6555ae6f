import { pageTheme, type Theme } from "./theme";

/** A box in CSS pixels, and how to paint in it. */
export interface BoxMetrics {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  theme: Theme;
}

/** Reports a box once it has a size, and again whenever that, the screen or the theme changes. */
export function watchBox(element: HTMLElement, ended: AbortSignal, report: (metrics: BoxMetrics) => void): void {
  let size: { width: number; height: number } | undefined;
  const tell = () => {
    if (size?.width && size.height) report({ ...size, ratio: devicePixelRatio, theme: pageTheme().peek() });
  };
  const observer = new ResizeObserver((entries) => {
    for (const { contentRect } of entries) size = { width: contentRect.width, height: contentRect.height };
    tell();
  });
  observer.observe(element);
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true, signal: ended });
    tell();
  };
  watchRatio();
  const unsubscribe = pageTheme().subscribe(tell);
  ended.addEventListener("abort", () => {
    observer.disconnect();
    unsubscribe();
  });
}

/** Gives a canvas so many device pixels, and shows it at exactly that size, since stretching would blur it. */
export function sizeCanvas(canvas: HTMLCanvasElement, width: number, height: number, ratio: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `${width / ratio}px`;
  canvas.style.height = `${height / ratio}px`;
}
