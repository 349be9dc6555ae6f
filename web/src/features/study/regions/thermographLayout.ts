// Where the lines and numbers of a thermograph go. Temperature rises, and scores that favour Black lie to the left.

import { byColor } from "../../../api/colors";
import type { Color, RegionValue, WallCorner } from "../../../api/types";
import { toExact } from "../../../lib/amounts";
import { withoutCollisions } from "../../../lib/lists";

export const FRAME = { width: 340, height: 190, left: 46, right: 330, top: 22, bottom: 166 };

/** Room beside the walls for the numbers on their corners. */
const INSET = 44;
/** The mast takes this part of the height. */
const MAST = 0.22;
const LINE_HEIGHT = 13;
const LABEL_WIDTH = 40;

export interface Corner extends WallCorner {
  x: number;
  y: number;
}

export interface ThermographLayout {
  /** Each ends at the top of the frame. */
  walls: { color: Color; corners: Corner[]; path: string }[];
  /** The foot of the mast. */
  peak: Corner;
  /** The corners that have room for their scores, the peak aside. */
  labelled: (Corner & { color: Color })[];
  /** The temperatures that have room on the axis. */
  ticks: { temperature: string; y: number }[];
}

const valueOf = (amount: string) => toExact(amount).valueOf();

export function thermographLayoutOf({ first, mean, temperature }: RegionValue): ThermographLayout {
  const summit = { temperature, score: mean };
  const all = [summit, ...byColor(first).flatMap(([, { wall }]) => wall)];
  const scores = all.map(({ score }) => valueOf(score));
  const temperatures = all.map((corner) => valueOf(corner.temperature));
  const [least, most, coldest] = [Math.min(...scores), Math.max(...scores), Math.min(...temperatures)];
  const rise = (Math.max(...temperatures) - coldest || 1) / (1 - MAST);
  const perPoint = (FRAME.right - FRAME.left - 2 * INSET) / (most - least || 1);
  const yOf = (heat: string) => FRAME.bottom - ((valueOf(heat) - coldest) / rise) * (FRAME.bottom - FRAME.top);
  const placed = (corner: WallCorner): Corner => ({
    ...corner,
    x: (FRAME.left + FRAME.right) / 2 - (valueOf(corner.score) - (least + most) / 2) * perPoint,
    y: yOf(corner.temperature),
  });

  const peak = placed(summit);
  const walls = byColor(first).map(([color, { wall }]) => {
    const corners = wall.map(placed);
    return { color, corners, path: `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}V${FRAME.top}` };
  });
  const corners = walls.flatMap(({ color, corners }) => corners.map((corner) => ({ ...corner, color })));
  const isLevel = (one: { y: number }, other: { y: number }) => Math.abs(one.y - other.y) < LINE_HEIGHT;
  const labelled = withoutCollisions(
    corners.filter(({ x, y }) => x !== peak.x || y > peak.y),
    (one, other) => one.color === other.color && isLevel(one, other) && Math.abs(one.x - other.x) < LABEL_WIDTH,
  );
  const named = [temperature, "0", ...corners.map((corner) => corner.temperature)];
  const ticks = named.map((heat) => ({ temperature: heat, y: yOf(heat) })).filter(({ y }) => y >= FRAME.top);
  return { walls, peak, labelled, ticks: withoutCollisions(ticks, isLevel) };
}
