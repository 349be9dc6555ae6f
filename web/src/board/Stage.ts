// Holds the view that is on show, keeps it the size of its box, and falls back to flat when WebGL fails.

import { signal } from "@preact/signals";
import type { Geometry } from "../api/types";
import { toast } from "../widgets/toast";
import { boardWords as words } from "../words/board";
import { FlatView } from "./flat/FlatView";
import { hasDepth } from "./model/grid";
import { type BoxMetrics, watchBox } from "./paint/measure";
import type { BoardView } from "./paint/view";

export class Stage {
  readonly mode = signal<"flat" | "loading" | "3d">("flat");
  readonly has3D: boolean;
  view: BoardView;
  private metrics: BoxMetrics | undefined;
  private coordinates = true;

  /** `onView` must give each new view its position. */
  constructor(
    private readonly element: HTMLElement,
    private readonly geometry: Geometry,
    private readonly onView: () => void,
    private readonly ended: AbortSignal,
  ) {
    this.has3D = hasDepth(geometry);
    this.view = new FlatView(element, geometry);
    watchBox(element, ended, (metrics) => {
      this.metrics = metrics;
      this.frame();
    });
    ended.addEventListener("abort", () => this.view.destroy());
  }

  setCoordinates(coordinates: boolean): void {
    if (coordinates === this.coordinates) return;
    this.coordinates = coordinates;
    this.frame();
  }

  /** Begins in 3D if that can be done, and says nothing if not. */
  beginIn3D(): void {
    if (this.has3D) void this.enter3D(true);
  }

  toggle(): void {
    if (this.mode.peek() === "flat") void this.enter3D(false);
    else this.flatten();
  }

  private async enter3D(quietly: boolean): Promise<void> {
    const giveUp = () => {
      this.flatten();
      toast(words.no3D);
    };
    this.mode.value = "loading";
    const isWanted = () => !this.ended.aborted && this.mode.peek() === "loading";
    try {
      // Asked first, so that three.js is not fetched in vain.
      const context = document.createElement("canvas").getContext("webgl2", { antialias: true });
      if (!context) throw new Error("no WebGL");
      const { View3D } = await import("./3d/View3D");
      if (isWanted()) this.show(new View3D(this.element, this.geometry, context, giveUp), "3d");
    } catch {
      if (!isWanted()) return;
      if (quietly) this.flatten();
      else giveUp();
    }
  }

  private flatten(): void {
    if (this.mode.peek() === "3d") this.show(new FlatView(this.element, this.geometry), "flat");
    else this.mode.value = "flat";
  }

  private show(view: BoardView, mode: "flat" | "3d"): void {
    this.view.destroy();
    this.view = view;
    this.mode.value = mode;
    this.frame();
    this.onView();
  }

  private frame(): void {
    if (this.metrics) this.view.setFrame({ ...this.metrics, coordinates: this.coordinates });
  }
}
