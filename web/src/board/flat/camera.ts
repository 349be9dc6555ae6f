// From the page to device pixels.

import { clamp } from "../../lib/lists";
import type { Box, FlatLayout, Vector2 } from "./layout";

export interface Camera {
  /** Device pixels to a unit of the page. */
  scale: number;
  /** The pixel of the page's origin. */
  x: number;
  y: number;
  /** The place in the middle of the screen. */
  middle: Vector2;
  lineWidth: number;
}

export interface CanvasSize {
  /** In device pixels. */
  width: number;
  height: number;
  ratio: number;
}

/** Beyond this many CSS pixels between points, a small board only looks clumsy. */
const LARGEST_PITCH = 110;

/** The room around the wood for its shadow, in device pixels. */
export function paddingOf({ width, height, ratio }: CanvasSize): number {
  return clamp(Math.min(width, height) * 0.014, 2 * ratio, 12 * ratio);
}

/** The scale at which the whole page is seen. */
export function fittingScale({ left, top, right, bottom }: Box, screen: CanvasSize): number {
  const room = (length: number) => Math.max(length - 2 * paddingOf(screen), 1);
  const scale = Math.min(room(screen.width) / (right - left), room(screen.height) / (bottom - top));
  return Math.min(scale, LARGEST_PITCH * screen.ratio);
}

/** The nearest middle for the screen that leaves no needless gap beside the page. */
function confine([x, y]: Vector2, bounds: Box, scale: number, screen: CanvasSize): Vector2 {
  const within = (value: number, low: number, high: number, length: number) => {
    const half = (length / 2 - paddingOf(screen)) / scale;
    return 2 * half >= high - low ? (low + high) / 2 : clamp(value, low + half, high - half);
  };
  return [within(x, bounds.left, bounds.right, screen.width), within(y, bounds.top, bounds.bottom, screen.height)];
}

/** A grid gets a whole number of pixels between its lines, unless that would waste much of the screen. */
export function cameraFor(layout: FlatLayout, screen: CanvasSize, zoom = 1, middle: Vector2 = [0, 0]): Camera {
  const exact = fittingScale(layout.bounds, screen) * zoom;
  const scale = layout.square && exact >= 12 ? Math.floor(exact) : exact;
  const [x, y] = confine(middle, layout.bounds, scale, screen);
  return {
    scale,
    x: Math.round(screen.width / 2 - x * scale),
    y: Math.round(screen.height / 2 - y * scale),
    middle: [x, y],
    lineWidth: Math.max(1, Math.round(scale / 48)),
  };
}

export function toScreen({ scale, x, y }: Camera, [right, down]: Vector2): Vector2 {
  return [x + right * scale, y + down * scale];
}

/** The nearest place to this one through which a line covers whole pixels. */
export function toCrisp(camera: Camera, place: Vector2): Vector2 {
  const [x, y] = toScreen(camera, place);
  const half = (camera.lineWidth % 2) / 2;
  return [Math.round(x) + half, Math.round(y) + half];
}

export function toPage({ scale, x, y }: Camera, [right, down]: Vector2): Vector2 {
  return [(right - x) / scale, (down - y) / scale];
}

/** A box as the arguments of `rect`, on whole pixels. */
export function toRect(camera: Camera, { left, top, right, bottom }: Box): [number, number, number, number] {
  const [[x, y], [farX, farY]] = [toScreen(camera, [left, top]), toScreen(camera, [right, bottom])];
  return [Math.round(x), Math.round(y), Math.round(farX) - Math.round(x), Math.round(farY) - Math.round(y)];
}
