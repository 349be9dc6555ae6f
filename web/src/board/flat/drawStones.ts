// What lies on the wood: stones and marks.

import { at } from "../lists";
import type { Pen } from "../paint/canvas";
import { type Glyph, marksOf, stoneOf } from "../paint/glyphs";
import { REACH, type Sprites } from "../paint/sprites";
import { isAlike, type Position } from "../position";
import { toCrisp, toRect } from "./camera";
import { clipToPanes, type Setting } from "./drawTable";
import { contains, grown, type Spot } from "./sheet";

/** With more changed spots than this, it is quicker to draw all again. */
const MOST_PATCHES = 60;

export function drawStones(pen: Pen, setting: Setting, sprites: Sprites, position: Position): void {
  const { width, height } = setting.screen;
  const seen = grown({ left: 0, top: 0, right: width, bottom: height }, sprites.side);
  const spots = setting.sheet.spots.filter(({ x, y }) => contains(seen, ...toCrisp(setting.camera, [x, y])));
  drawSpots(pen, setting, sprites, position, spots);
}

/** Turns a drawing of one position into that of the next, and touches only the pixels around what has changed. */
export function patchStones(pen: Pen, setting: Setting, sprites: Sprites, before: Position, position: Position): void {
  const { sheet, camera, screen } = setting;
  const changed = sheet.spots.filter(({ point }) => !isAlike(at(before.contents, point), at(position.contents, point)));
  if (changed.length > MOST_PATCHES || before.shaped !== position.shaped) {
    pen.clearRect(0, 0, screen.width, screen.height);
    drawStones(pen, setting, sprites, position);
    return;
  }
  for (const { x, y } of changed) {
    const patch = grown({ left: x, top: y, right: x, bottom: y }, REACH + 1 / camera.scale);
    const touching = grown(patch, REACH + 2 / camera.scale);
    const near = sheet.spots.filter((spot) => contains(touching, spot.x, spot.y));
    pen.save();
    pen.beginPath();
    pen.rect(...toRect(camera, patch));
    pen.clip();
    pen.clearRect(...toRect(camera, patch));
    drawSpots(pen, setting, sprites, position, near);
    pen.restore();
  }
}

function drawSpots(pen: Pen, setting: Setting, sprites: Sprites, { contents, shaped }: Position, spots: Spot[]): void {
  const stamp = (glyph: Glyph, { x, y }: Spot) => {
    sprites.stamp(pen, glyph, ...toCrisp(setting.camera, [x, y]));
  };
  pen.save();
  clipToPanes(pen, setting);
  for (const spot of spots) {
    const { stone, dead, mark } = at(contents, spot.point);
    if (stone && !dead && mark !== "hole") stamp({ kind: "shadow" }, spot);
  }
  for (const spot of spots) {
    const content = at(contents, spot.point);
    const stone = stoneOf(content, spot.point);
    if (stone) stamp(stone, spot);
    for (const glyph of marksOf(content, shaped)) stamp(glyph, spot);
  }
  pen.restore();
  drawVeil(pen, setting);
}

/** Pales the repeated margin, so that each point is seen in full strength once. */
function drawVeil(pen: Pen, { sheet, camera }: Setting): void {
  pen.beginPath();
  for (const { outer, inner } of sheet.panes) {
    pen.rect(...toRect(camera, outer));
    pen.rect(...toRect(camera, inner));
  }
  pen.fillStyle = "#f6e6c460";
  pen.fill("evenodd");
}
