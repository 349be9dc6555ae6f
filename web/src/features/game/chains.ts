// What one tap marks on a board.

import { byColor, type Stones } from "../../api/colors";
import type { Geometry } from "../../api/types";

/** The chain on a point, or the connected empty area around it. */
export function connectedAt(point: string, stones: Stones, { names, neighbors }: Geometry): string[] {
  const colors = new Map(byColor(stones).flatMap(([color, points]) => points.map((name) => [name, color])));
  const block = new Set([names.indexOf(point)]);
  for (const member of block) {
    for (const next of neighbors[member] ?? [])
      if (colors.get(names[next] ?? "") === colors.get(point)) block.add(next);
  }
  return names.filter((_, index) => block.has(index));
}

/** A stone from each chain that `points` have a part in. */
export function oneOfEachChain(points: readonly string[], stones: Stones, board: Geometry): string[] {
  const seen = new Set<string>();
  return points.filter((point) => {
    if (seen.has(point)) return false;
    for (const stone of connectedAt(point, stones, board)) seen.add(stone);
    return true;
  });
}

/** `marked` without the whole `block` if it holds `point`, and otherwise with it. */
export function toggledTogether(marked: readonly string[], point: string, block: readonly string[]): string[] {
  const others = marked.filter((name) => !block.includes(name));
  return marked.includes(point) ? others : [...others, ...block];
}
