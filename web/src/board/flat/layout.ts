import type { Geometry } from "../../api/types";
import { cheapest } from "../lists";
import { graphSheet } from "./graphSheet";
import { type GridOptions, gridSheet } from "./gridSheet";
import { contains, type Place, type Sheet, type Spot } from "./sheet";

export function sheetOf(geometry: Geometry, options: GridOptions): Sheet {
  return geometry.grid ? gridSheet(geometry, geometry.grid, options) : graphSheet(geometry, options.coordinates);
}

/** The spot that a place belongs to. On a grid that is its own cell, so that a hole is nobody's. */
export function spotAt(sheet: Sheet, [x, y]: Place): Spot | undefined {
  if (sheet.panes.length > 0 && !sheet.panes.some(({ outer }) => contains(outer, x, y))) return undefined;
  return cheapest(sheet.spots, (spot) => {
    const [across, down] = [Math.abs(spot.x - x), Math.abs(spot.y - y)];
    const distance = sheet.square ? Math.max(across, down) : Math.hypot(across, down);
    return distance <= (sheet.square ? 0.5 : 0.7) ? distance : Infinity;
  });
}
