// The board at any moment, from the steps that a viewer has witnessed. Nothing is judged: each step names its captures.

import { byColor, type Stones } from "../../api/colors";
import type { Color, GameEvent, Setup, Step } from "../../api/types";

type StoneMap = Map<string, Color>;

/** The stones after the first `count` steps. While life and death are being settled, they are those of the copy. */
export function stonesAfter(first: Setup["first_stones"], steps: readonly Step[], count = steps.length): Stones {
  let position: StoneMap = new Map();
  let real: StoneMap | null = null;
  place(position, first);
  for (const step of steps.slice(0, count)) {
    if (step.confirming) real ??= new Map(position);
    for (const event of step.events) {
      if (event.event === "trial" && real) position = new Map(real);
      else apply(position, event);
    }
    if (real && !step.confirming) [position, real] = [real, null];
  }
  const stones: Stones = {};
  for (const [point, color] of position) (stones[color] ??= []).push(point);
  return stones;
}

/** The point of the last move in the first `count` steps, if that was a play which the viewer saw. */
export function lastPlay(steps: readonly Step[], count = steps.length): string | null {
  for (let index = Math.min(count, steps.length) - 1; index >= 0; index--) {
    for (const event of steps[index]?.events ?? []) {
      if (event.event === "play") return event.point ?? null;
      if (event.event === "pass" || event.event === "edit") return null;
    }
  }
  return null;
}

function apply(position: StoneMap, event: GameEvent): void {
  if (event.event === "play") {
    if (event.point !== undefined) position.set(event.point, event.color);
    for (const point of event.captured) position.delete(point);
  } else if (event.event === "edit") {
    for (const point of event.empty) position.delete(point);
    place(position, event.stones);
  }
}

function place(position: StoneMap, stones: Stones): void {
  for (const [color, points] of byColor(stones)) for (const point of points) position.set(point, color);
}
