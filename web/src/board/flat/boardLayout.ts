import type { Geometry } from "../../api/types";
import { minBy } from "../../lib/lists";
import { graphLayout } from "./graphLayout";
import { gridLayout, type GridOptions } from "./gridLayout";
import { contains, type DrawnPoint, type FlatLayout, type Vector2 } from "./layout";

export function boardLayoutOf(geometry: Geometry, options: GridOptions): FlatLayout {
  return geometry.grid ? gridLayout(geometry, geometry.grid, options) : graphLayout(geometry, options.coordinates);
}

/** The drawn point that a place belongs to. On a grid that is its own cell, so that a hole is nobody's. */
export function drawnPointAt(layout: FlatLayout, [x, y]: Vector2): DrawnPoint | undefined {
  if (layout.panes.length > 0 && !layout.panes.some(({ outer }) => contains(outer, x, y))) return undefined;
  return minBy(layout.drawnPoints, (drawnPoint) => {
    const [across, down] = [Math.abs(drawnPoint.x - x), Math.abs(drawnPoint.y - y)];
    const distance = layout.square ? Math.max(across, down) : Math.hypot(across, down);
    return distance <= (layout.square ? 0.5 : 0.7) ? distance : Infinity;
  });
}
