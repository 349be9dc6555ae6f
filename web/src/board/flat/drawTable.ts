// What lies under the stones: wood, holes, lines, star points and coordinates.

import { at, clamp } from "../lists";
import { circle, graded, type Pen, TAU, trace } from "../paint/canvas";
import type { Theme } from "../paint/theme";
import { grainFill } from "../paint/wood";
import { type Camera, paddingOf, type Screen, toCrisp, toRect, toScreen } from "./camera";
import type { Place, Sheet, Slab } from "./sheet";

/** In CSS pixels, the least distance between points at which a name can be read beside its point, and on it. */
const PITCH_FOR_NAMES = { beside: 38, on: 11 };

/** All that decides where and how the page is drawn. */
export interface Setting {
  sheet: Sheet;
  camera: Camera;
  screen: Screen;
  theme: Theme;
}

export function drawTable(pen: Pen, setting: Setting, stars: readonly number[], removed: ReadonlySet<number>): void {
  const { sheet, camera, theme } = setting;
  drawWood(pen, setting);
  pen.save();
  clipToPanes(pen, setting);
  drawLines(pen, setting, removed);
  const starred = new Set(stars);
  pen.beginPath();
  for (const { point, x, y } of sheet.spots) {
    if (!starred.has(point) || removed.has(point)) continue;
    circle(pen, ...toCrisp(camera, [x, y]), Math.max(camera.scale * 0.085, camera.lineWidth * 1.6));
  }
  pen.fillStyle = theme.line;
  pen.fill();
  const taken = sheet.spots.filter(({ point }) => removed.has(point)).map(({ x, y }): Place => [x, y]);
  drawHoles(pen, setting, [...sheet.holes, ...taken]);
  pen.restore();
  drawCaptions(pen, setting);
  drawNamesOnPoints(pen, setting);
}

export function clipToPanes(pen: Pen, { sheet, camera }: Setting): void {
  if (sheet.panes.length === 0) return;
  pen.beginPath();
  for (const { outer } of sheet.panes) pen.rect(...toRect(camera, outer));
  pen.clip();
}

function outlineOf(camera: Camera, { corners, radius }: Slab): Path2D {
  const path = new Path2D();
  const outwards = (from: Place, to: Place) => Math.atan2(from[0] - to[0], to[1] - from[1]);
  corners.forEach((corner, index) => {
    const [x, y] = toScreen(camera, corner);
    const [before, after] = [index + corners.length - 1, index + 1].map((other) => at(corners, other % corners.length));
    if (corners.length === 1 || !before || !after) circle(path, x, y, radius * camera.scale);
    else path.arc(x, y, radius * camera.scale, outwards(before, corner), outwards(corner, after));
  });
  path.closePath();
  return path;
}

function drawWood(pen: Pen, { sheet, camera, screen, theme }: Setting): void {
  const outline = new Path2D();
  for (const slab of sheet.slabs) outline.addPath(outlineOf(camera, slab));
  const [left, top, width, height] = toRect(camera, sheet.bounds);
  const padding = paddingOf(screen);
  pen.save();
  pen.shadowColor = "#24140459";
  pen.shadowBlur = padding * 0.6;
  pen.shadowOffsetY = padding * 0.15;
  // The side of the slab shows below its face.
  pen.translate(0, Math.min(padding * 0.3, camera.scale * 0.12));
  pen.fillStyle = theme.wood;
  pen.fill(outline);
  pen.shadowColor = "transparent";
  pen.fillStyle = "#5a320a80";
  pen.fill(outline);
  pen.restore();
  const light = graded(pen.createLinearGradient(left, top, left + width, top + height), [
    [0, "#fff4d833"],
    [0.5, "#fff4d800"],
    [0.5, "#6b3a0a00"],
    [1, "#6b3a0a1c"],
  ]);
  const side = clamp(Math.max(width, height), 480 * screen.ratio, 1400 * screen.ratio);
  for (const fill of [theme.wood, grainFill(pen, left, top, side), light]) {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
}

function drawLines(pen: Pen, { sheet, camera, screen, theme }: Setting, removed: ReadonlySet<number>): void {
  const [inside, rim] = [new Path2D(), new Path2D()];
  for (const stroke of sheet.strokes) {
    if (stroke.ends.some((end) => removed.has(end))) continue;
    const path = stroke.path.map((place) => (sheet.square ? toCrisp : toScreen)(camera, place));
    trace(stroke.rim ? rim : inside, path);
  }
  pen.strokeStyle = theme.line;
  pen.lineCap = sheet.square ? "square" : "round";
  pen.lineJoin = "round";
  pen.lineWidth = sheet.square ? camera.lineWidth : Math.max(1, camera.scale / 36);
  pen.globalAlpha = clamp(camera.scale / 20, 0.35, 0.78);
  pen.stroke(inside);
  pen.globalAlpha = clamp(camera.scale / 14, 0.5, 1);
  // A rim grows by a pixel on each side or not at all, to stay sharp.
  if (camera.lineWidth >= 2) pen.lineWidth += 2;
  pen.stroke(rim);
  pen.globalAlpha = 1;
  pen.beginPath();
  for (const twist of sheet.twists) {
    trace(
      pen,
      twist.map((place) => toCrisp(camera, place)),
    );
  }
  pen.strokeStyle = theme.mark;
  pen.lineWidth = 1.5 * screen.ratio;
  pen.lineCap = "round";
  pen.setLineDash([camera.scale / 8, camera.scale / 5 + 2 * screen.ratio]);
  pen.stroke();
  pen.setLineDash([]);
  // A point without lines would not be seen at all.
  const joined = new Set(sheet.strokes.flatMap(({ ends }) => (ends.some((end) => removed.has(end)) ? [] : ends)));
  pen.beginPath();
  for (const { point, x, y } of sheet.spots) {
    if (removed.has(point) || (sheet.square && joined.has(point))) continue;
    circle(pen, ...toScreen(camera, [x, y]), Math.max(1, camera.scale * (joined.has(point) ? 0.05 : 0.08)));
  }
  pen.fillStyle = theme.line;
  pen.fill();
}

/** Cuts through the wood. On a grid, holes side by side become one. */
function drawHoles(pen: Pen, { sheet, camera, theme }: Setting, holes: Place[]): void {
  if (holes.length === 0) return;
  const key = (x: number, y: number) => `${x.toFixed(2)},${y.toFixed(2)}`;
  const known = new Set(holes.map(([x, y]) => key(x, y)));
  const half = 0.4;
  const cut = new Path2D();
  for (const [x, y] of holes) {
    const add = (right: number, down: number) => {
      const box = { left: x - half, top: y - half, right: x + right + half, bottom: y + down + half };
      cut.roundRect(...toRect(camera, box), camera.scale * (sheet.square ? 0.14 : 0.24));
    };
    const has = (right: number, down: number) => sheet.square && known.has(key(x + right, y + down));
    add(Number(has(1, 0)), 0);
    if (has(0, 1)) add(Number(has(1, 0) && has(1, 1)), 1);
  }
  pen.save();
  pen.clip(cut);
  pen.fillStyle = theme.wood;
  pen.fill(cut);
  pen.fillStyle = "#4a2806b0";
  pen.fill(cut);
  pen.translate(camera.scale * 0.06, camera.scale * 0.13);
  pen.globalCompositeOperation = "destination-out";
  pen.fillStyle = "#000000";
  pen.fill(cut);
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = "#6b3a0a14";
  pen.fill(cut);
  pen.restore();
}

function drawCaptions(pen: Pen, { sheet, camera, screen, theme }: Setting): void {
  const pitch = camera.scale / screen.ratio;
  // In CSS pixels. Small boards give their coordinates a larger part of the border.
  const coordinate = Math.min(pitch * 0.52, Math.max(10, pitch * 0.3), 17);
  const sizes = { coordinate, aside: coordinate, title: Math.min(pitch * 0.6, 14), name: Math.min(pitch * 0.22, 12) };
  pen.textAlign = "center";
  for (const kind of ["coordinate", "aside", "title", "name"] as const) {
    if (kind === "name" ? pitch < PITCH_FOR_NAMES.beside : sizes[kind] < 5) continue;
    pen.font = `${kind === "title" ? "600" : "500"} ${String(sizes[kind] * screen.ratio)}px ${theme.font}`;
    pen.fillStyle = kind === "aside" ? theme.ink : theme.line;
    pen.globalAlpha = kind === "name" ? 0.7 : 0.85;
    const drop = pen.measureText("0").actualBoundingBoxAscent / 2;
    for (const caption of sheet.captions) {
      if (caption.kind !== kind) continue;
      const [x, y] = toCrisp(camera, [caption.x, caption.y]);
      pen.fillText(caption.text, x, Math.round(y + drop), kind === "title" ? undefined : camera.scale * 0.9);
    }
  }
  pen.globalAlpha = 1;
}

/** Where there is no room between the lines, as on a phone, they give way to the name. */
function drawNamesOnPoints(pen: Pen, { sheet, camera, screen, theme }: Setting): void {
  const pitch = camera.scale / screen.ratio;
  if (pitch >= PITCH_FOR_NAMES.beside || pitch < PITCH_FOR_NAMES.on) return;
  const size = Math.min(pitch * 0.56, 10) * screen.ratio;
  pen.font = `600 ${String(size)}px ${theme.font}`;
  const drop = pen.measureText("0").actualBoundingBoxAscent / 2;
  for (const { text, point } of sheet.captions) {
    if (!point) continue;
    const [x, y] = toCrisp(camera, point);
    const width = Math.min(pen.measureText(text).width, camera.scale * 0.84);
    pen.beginPath();
    pen.ellipse(x, y, width / 2 + size * 0.2, size * 0.62, 0, 0, TAU);
    pen.fillStyle = theme.wood;
    pen.fill();
    pen.fillStyle = theme.line;
    pen.fillText(text, x, Math.round(y + drop), width);
  }
}
