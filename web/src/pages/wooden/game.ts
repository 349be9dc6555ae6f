import type { ActionRequest, Color, Setup, State } from "../../api/types";
import { colorNames } from "../../words/common";

export interface ColorAction {
  color: Color;
  action: ActionRequest;
}

/** What each part of the page is given. */
export interface WoodenGame {
  setup: Setup;
  state: State;
  /** The colours that this phone plays, in turn order. */
  own: readonly Color[];
  tap: (...taps: ColorAction[]) => void;
}

export const nameOfColor = (color: Color, { seats }: State) =>
  seats.find((seat) => seat.color === color)?.name ?? colorNames[color];

export const colorsInGame = ({ seats }: State) => [...new Set(seats.map(({ color }) => color))];

export const isPlaying = (color: Color, { left }: State) => !left?.includes(color);
