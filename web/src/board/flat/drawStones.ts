// What lies on the wood: stones and marks.

import { at } from "../../lib/lists";
import { isAlike, type Position } from "../model/position";
import type { Context2D } from "../paint/canvas";
import { type Glyph, marksOf, stoneOf } from "../paint/glyphs";
import { REACH, type Sprites } from "../paint/sprites";
import { toCrisp, toRect } from "./camera";
import { clipToPanes, type DrawParams } from "./drawBoard";
import { contains, type DrawnPoint, grown } from "./layout";

/** With more changed points than this, it is quicker to draw all again. */
const MAX_PATCHES = 60;

export function drawStones(ctx: Context2D, params: DrawParams, sprites: Sprites, position: Position): void {
  const { width, height } = params.screen;
  const seen = grown({ left: 0, top: 0, right: width, bottom: height }, sprites.side);
  const drawnPoints = params.layout.drawnPoints.filter(({ x, y }) => contains(seen, ...toCrisp(params.camera, [x, y])));
  drawPoints(ctx, params, sprites, position, drawnPoints);
}

/** Turns a drawing of one position into that of the next, and touches only the pixels around what has changed. */
export function patchStones(
  ctx: Context2D,
  params: DrawParams,
  sprites: Sprites,
  before: Position,
  position: Position,
): void {
  const { layout, camera, screen } = params;
  const changed = layout.drawnPoints.filter(
    ({ point }) => !isAlike(at(before.contents, point), at(position.contents, point)),
  );
  if (changed.length > MAX_PATCHES || before.shaped !== position.shaped) {
    ctx.clearRect(0, 0, screen.width, screen.height);
    drawStones(ctx, params, sprites, position);
    return;
  }
  for (const { x, y } of changed) {
    const patch = grown({ left: x, top: y, right: x, bottom: y }, REACH + 1 / camera.scale);
    const touching = grown(patch, REACH + 2 / camera.scale);
    const near = layout.drawnPoints.filter((drawnPoint) => contains(touching, drawnPoint.x, drawnPoint.y));
    ctx.save();
    ctx.beginPath();
    ctx.rect(...toRect(camera, patch));
    ctx.clip();
    ctx.clearRect(...toRect(camera, patch));
    drawPoints(ctx, params, sprites, position, near);
    ctx.restore();
  }
}

function drawPoints(
  ctx: Context2D,
  params: DrawParams,
  sprites: Sprites,
  { contents, shaped }: Position,
  drawnPoints: DrawnPoint[],
): void {
  const stamp = (glyph: Glyph, { x, y }: DrawnPoint) => {
    sprites.stamp(ctx, glyph, ...toCrisp(params.camera, [x, y]));
  };
  ctx.save();
  clipToPanes(ctx, params);
  for (const drawnPoint of drawnPoints) {
    const { stone, dead, mark } = at(contents, drawnPoint.point);
    if (stone && !dead && mark !== "hole") stamp({ kind: "shadow" }, drawnPoint);
  }
  for (const drawnPoint of drawnPoints) {
    const content = at(contents, drawnPoint.point);
    const stone = stoneOf(content, drawnPoint.point);
    if (stone) stamp(stone, drawnPoint);
    for (const glyph of marksOf(content, shaped)) stamp(glyph, drawnPoint);
  }
  ctx.restore();
  dimRepeatedMargin(ctx, params);
}

/** Pales the repeated margin, so that each point is seen in full strength once. */
function dimRepeatedMargin(ctx: Context2D, { layout, camera }: DrawParams): void {
  ctx.beginPath();
  for (const { outer, inner } of layout.panes) {
    ctx.rect(...toRect(camera, outer));
    ctx.rect(...toRect(camera, inner));
  }
  ctx.fillStyle = "#f6e6c460";
  ctx.fill("evenodd");
}
