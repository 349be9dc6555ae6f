import type { Geometry } from "../../api/types";
import { pointNamed } from "../model/position";

/** After such a pause, a character begins a new name, unless the old one is still unfinished. */
const PAUSE_MS = 2500;

/** The name of a point, as it is being typed. */
export class TypedName {
  text = "";
  private lastAt = 0;

  constructor(private readonly geometry: Geometry) {}

  /** Whether a key is part of a name. A leading minus is left for zooming. */
  takes(key: string): boolean {
    return /^[\p{L}\p{N}_.:]$/u.test(key) || (key === "-" && this.text !== "" && this.beginsName(`${this.text}-`));
  }

  add(key: string, now: number): void {
    const isUnfinished = this.point === undefined && this.beginsName(this.text);
    const isStale = now - this.lastAt > PAUSE_MS && !isUnfinished;
    // "D4E5" is two names. But "D45" is a slip, which must not be taken for some other point.
    const isNext = /\d$/.test(this.text) && /\p{L}/u.test(key) && !this.beginsName(this.text + key);
    this.text = ((isStale || isNext ? "" : this.text) + key).slice(0, 40);
    this.lastAt = now;
  }

  erase(now: number): void {
    this.text = this.text.slice(0, -1);
    this.lastAt = now;
  }

  clear(): void {
    this.text = "";
  }

  get point(): number | undefined {
    return pointNamed(this.geometry, this.text);
  }

  /** Whether no more characters can make it a name. */
  get matchesNothing(): boolean {
    return !this.beginsName(this.text);
  }

  private beginsName(text: string): boolean {
    const start = text.toLowerCase();
    return this.geometry.names.some((name) => name.toLowerCase().startsWith(start));
  }
}
