import type { ActionRequest, Color, PreviewRequest } from "../../api/types";

const bid = (color: Color, amount: string): ActionRequest => ({ do: "bid", color, amount });
const play = (color: Color, point: string): ActionRequest => ({ do: "play", color, point });
const pass = (color: Color): ActionRequest => ({ do: "pass", color });
const accept = (color: Color): ActionRequest => ({ do: "accept", color, dead: ["A1"] });

/** The game on the sheet of rules. The referee works out all its figures. */
export const EXAMPLE: PreviewRequest = {
  board: 3,
  rules: "bid",
  actions: [
    [bid("black", "6"), bid("white", "3"), play("black", "B2"), pass("white"), pass("black"), pass("white")],
    [bid("black", "1"), bid("white", "1"), play("white", "A1"), play("black", "A2")],
    [pass("white"), pass("black"), pass("white")],
    [bid("black", "0"), bid("white", "-1"), pass("black"), pass("white"), pass("black")],
    [accept("black"), accept("white")],
  ].flat(),
};
