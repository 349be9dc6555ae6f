// Which pictures a point shows. The flat view stamps them, and the view in 3D lays them on its stones.

import type { StoneColor } from "../../api/colors";
import type { Color } from "../../api/types";
import type { PointerState } from "../model/camera";
import type { PointContent } from "../model/position";
import type { MarkKind } from "../model/scene";
import { SHELLS } from "./stones";

/** `on` is the stone beneath, for a colour that stands out from it. */
export type Glyph =
  | { kind: "shadow" | "cursor" | "liberty" }
  | { kind: "stone"; color: StoneColor; shell: number; faint: boolean }
  | { kind: "shape"; color: StoneColor }
  | { kind: "last"; on: StoneColor | undefined; wide: boolean }
  | { kind: "share"; color: Color; size: number; shaped: boolean }
  | { kind: "label"; on: StoneColor | undefined; text: string }
  | { kind: "best"; colors: readonly Color[] }
  | { kind: MarkKind | "dead" | "neighbor" | "region"; on: StoneColor | undefined };

export function glyphKey(glyph: Glyph): string {
  return Object.values(glyph).join();
}

export function stoneOf({ stone, dead = false, mark }: PointContent, point: number): Glyph | undefined {
  if (!stone || mark === "hole") return undefined;
  return {
    kind: "stone",
    color: stone,
    shell: stone === "white" ? (point * 7 + (point >> 2)) % SHELLS : 0,
    faint: dead,
  };
}

/** What is drawn on a point above its stone, from the bottom up. */
export function marksOf(content: PointContent, shaped: boolean): Glyph[] {
  const { stone, last, dead, territory, owner, mark, inRegion, bestFor, label } = content;
  if (mark === "hole") return [];
  const on = dead ? undefined : stone;
  const glyphs: Glyph[] = [];
  if (territory) glyphs.push({ kind: "share", color: territory, size: 0.17, shaped });
  else if (dead && stone) glyphs.push({ kind: "dead", on });
  else if (owner && owner.color !== stone) {
    glyphs.push({ kind: "share", color: owner.color, size: 0.04 + 0.03 * owner.shade, shaped });
  }
  if (mark) glyphs.push({ kind: mark, on });
  if (bestFor && !stone) glyphs.push({ kind: "best", colors: bestFor });
  if (label) glyphs.push({ kind: "label", on, text: label });
  if (shaped && on && !label) glyphs.unshift({ kind: "shape", color: on });
  if (last && !dead) glyphs.push({ kind: "last", on, wide: stone !== undefined && glyphs.length > 0 });
  return inRegion ? [{ kind: "region", on }, ...glyphs] : glyphs;
}

/** The lights that pointing puts on each point. */
export function highlightsOf(pointer: PointerState | undefined, contents: readonly PointContent[]): Map<number, Glyph> {
  const highlights = new Map<number, Glyph>();
  if (!pointer) return highlights;
  for (const point of pointer.neighbors) highlights.set(point, { kind: "neighbor", on: contents[point]?.stone });
  for (const point of pointer.liberties) highlights.set(point, { kind: "liberty" });
  if (pointer.framed) highlights.set(pointer.point, { kind: "cursor" });
  return highlights;
}
