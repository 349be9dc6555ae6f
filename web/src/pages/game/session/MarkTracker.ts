// Tells this device's marks of dead stones from other people's. The state does not say who made a mark.

import { signal } from "@preact/signals";
import type { CountSheet, Geometry, State } from "../../../api/types";

export class MarkTracker {
  /** Set while the last change of the marks is somebody else's, and a new object for each such change. */
  readonly foreignChange = signal<CountSheet | null>(null);
  /** The marks that this device has asked for and not yet seen: whether each point is to be dead. */
  private readonly asked = new Map<string, boolean>();

  constructor(private readonly geometry: Geometry) {}

  expect(point: string, dead: boolean): void {
    this.asked.set(point, dead);
  }

  forget(point: string): void {
    this.asked.delete(point);
  }

  follow(before: State | undefined, now: State): void {
    if (before?.phase !== "counting" || before.proposing || !before.count || now.phase !== "counting" || !now.count) {
      this.asked.clear();
      this.foreignChange.value = null;
      return;
    }
    const [was, is] = [new Set(before.count.dead), new Set(now.count.dead)];
    const changed = new Set([...was, ...is].filter((point) => was.has(point) !== is.has(point)));
    if (changed.size === 0) return;
    for (const [point, dead] of this.asked) {
      if (is.has(point) !== dead) continue;
      this.forget(point);
      for (const stone of this.chainOn(point, now)) changed.delete(stone);
    }
    this.foreignChange.value = changed.size > 0 ? now.count : null;
  }

  private chainOn(point: string, { stones }: State): Set<string> {
    const { names, neighbors } = this.geometry;
    const alike = new Set(Object.values(stones).find((points) => points.includes(point)));
    const chain = new Set([point]);
    for (const stone of chain) {
      for (const neighbor of neighbors[names.indexOf(stone)] ?? []) {
        const name = names[neighbor];
        if (name !== undefined && alike.has(name)) chain.add(name);
      }
    }
    return chain;
  }
}
