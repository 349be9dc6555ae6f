// From the page to device pixels.

import { clamp } from "../lists";
import type { Box, Place, Sheet } from "./sheet";

export interface Camera {
  /** Device pixels to a unit of the page. */
  scale: number;
  /** The pixel of the page's origin. */
  x: number;
  y: number;
  /** The place in the middle of the screen. */
  middle: Place;
  lineWidth: number;
}

export interface Screen {
  /** In device pixels. */
  width: number;
  height: number;
  ratio: number;
}

/** Beyond this many CSS pixels between points, a small board only looks clumsy. */
const LARGEST_PITCH = 110;

/** The room around the wood for its shadow, in device pixels. */
export function paddingOf({ width, height, ratio }: Screen): number {
  return clamp(Math.min(width, height) * 0.014, 2 * ratio, 12 * ratio);
}

/** The scale at which the whole page is seen. */
export function fittingScale({ left, top, right, bottom }: Box, screen: Screen): number {
  const room = (length: number) => Math.max(length - 2 * paddingOf(screen), 1);
  const scale = Math.min(room(screen.width) / (right - left), room(screen.height) / (bottom - top));
  return Math.min(scale, LARGEST_PITCH * screen.ratio);
}

/** The nearest middle for the screen that leaves no needless gap beside the page. */
function confine([x, y]: Place, bounds: Box, scale: number, screen: Screen): Place {
  const within = (value: number, low: number, high: number, length: number) => {
    const half = (length / 2 - paddingOf(screen)) / scale;
    return 2 * half >= high - low ? (low + high) / 2 : clamp(value, low + half, high - half);
  };
  return [within(x, bounds.left, bounds.right, screen.width), within(y, bounds.top, bounds.bottom, screen.height)];
}

/** A grid gets a whole number of pixels between its lines, unless that would waste much of the screen. */
export function cameraFor(sheet: Sheet, screen: Screen, zoom = 1, middle: Place = [0, 0]): Camera {
  const exact = fittingScale(sheet.bounds, screen) * zoom;
  const scale = sheet.square && exact >= 12 ? Math.floor(exact) : exact;
  const [x, y] = confine(middle, sheet.bounds, scale, screen);
  return {
    scale,
    x: Math.round(screen.width / 2 - x * scale),
    y: Math.round(screen.height / 2 - y * scale),
    middle: [x, y],
    lineWidth: Math.max(1, Math.round(scale / 48)),
  };
}

export function toScreen({ scale, x, y }: Camera, [right, down]: Place): Place {
  return [x + right * scale, y + down * scale];
}

/** The nearest place to this one through which a line covers whole pixels. */
export function toCrisp(camera: Camera, place: Place): Place {
  const [x, y] = toScreen(camera, place);
  const half = (camera.lineWidth % 2) / 2;
  return [Math.round(x) + half, Math.round(y) + half];
}

export function toPage({ scale, x, y }: Camera, [right, down]: Place): Place {
  return [(right - x) / scale, (down - y) / scale];
}

/** A box as the arguments of `rect`, on whole pixels. */
export function toRect(camera: Camera, { left, top, right, bottom }: Box): [number, number, number, number] {
  const [[x, y], [farX, farY]] = [toScreen(camera, [left, top]), toScreen(camera, [right, bottom])];
  return [Math.round(x), Math.round(y), Math.round(farX) - Math.round(x), Math.round(farY) - Math.round(y)];
}
