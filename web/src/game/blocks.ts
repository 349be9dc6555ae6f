// What one tap marks on a board.

import type { Geometry } from "../api/types";
import type { Stones } from "./positions";
import { byColor } from "./seats";

/** The chain on a point, or the connected empty area around it. */
export function blockAt(point: string, stones: Stones, { names, neighbors }: Geometry): string[] {
  const colors = new Map(byColor(stones).flatMap(([color, points]) => points.map((name) => [name, color])));
  const block = new Set([names.indexOf(point)]);
  for (const member of block) {
    for (const next of neighbors[member] ?? [])
      if (colors.get(names[next] ?? "") === colors.get(point)) block.add(next);
  }
  return names.filter((_, index) => block.has(index));
}

/** `marked` without the whole `block` if it holds `point`, and otherwise with it. */
export function toggledTogether(marked: readonly string[], point: string, block: readonly string[]): string[] {
  const others = marked.filter((name) => !block.includes(name));
  return marked.includes(point) ? others : [...others, ...block];
}
