// Holds the view that is on show, keeps it the size of its box, and falls back to flat when WebGL fails.

import { signal } from "@preact/signals";
import type { Geometry } from "../api/types";
import { toast } from "../ui/toast";
import { board as words } from "../words/board";
import { FlatView } from "./flat/FlatView";
import { hasDepth } from "./grid";
import { type Measure, watchBox } from "./measure";
import type { View } from "./view";

export class Stage {
  readonly mode = signal<"flat" | "loading" | "space">("flat");
  readonly hasSpace: boolean;
  view: View;
  private measure: Measure | undefined;
  private coordinates = true;

  /** `onView` must give each new view its position. */
  constructor(
    private readonly element: HTMLElement,
    private readonly geometry: Geometry,
    private readonly onView: () => void,
    private readonly ended: AbortSignal,
  ) {
    this.hasSpace = hasDepth(geometry);
    this.view = new FlatView(element, geometry);
    watchBox(element, ended, (measure) => {
      this.measure = measure;
      this.frame();
    });
    ended.addEventListener("abort", () => this.view.destroy());
  }

  setCoordinates(coordinates: boolean): void {
    if (coordinates === this.coordinates) return;
    this.coordinates = coordinates;
    this.frame();
  }

  /** Begins in space if that can be done, and says nothing if not. */
  beginInSpace(): void {
    if (this.hasSpace) void this.enterSpace(true);
  }

  toggle(): void {
    if (this.mode.peek() === "flat") void this.enterSpace(false);
    else this.flatten();
  }

  private async enterSpace(quietly: boolean): Promise<void> {
    const giveUp = () => {
      this.flatten();
      toast(words.noSpace);
    };
    this.mode.value = "loading";
    const isWanted = () => !this.ended.aborted && this.mode.peek() === "loading";
    try {
      // Asked first, so that three.js is not fetched in vain.
      const context = document.createElement("canvas").getContext("webgl2", { antialias: true });
      if (!context) throw new Error("no WebGL");
      const { SpaceView } = await import("./space/SpaceView");
      if (isWanted()) this.show(new SpaceView(this.element, this.geometry, context, giveUp), "space");
    } catch {
      if (!isWanted()) return;
      if (quietly) this.flatten();
      else giveUp();
    }
  }

  private flatten(): void {
    if (this.mode.peek() === "space") this.show(new FlatView(this.element, this.geometry), "flat");
    else this.mode.value = "flat";
  }

  private show(view: View, mode: "flat" | "space"): void {
    this.view.destroy();
    this.view = view;
    this.mode.value = mode;
    this.frame();
    this.onView();
  }

  private frame(): void {
    if (this.measure) this.view.setFrame({ ...this.measure, coordinates: this.coordinates });
  }
}
