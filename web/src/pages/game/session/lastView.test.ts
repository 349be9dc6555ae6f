import { expect, test, vi } from "vitest";
import { roleToken } from "../../../api/roleTokens";
import type { Role, State } from "../../../api/types";
import { maySee } from "./lastView";

vi.mock("../../../features/player/player");

const BLACK: Role = { role: "seat", color: "black", player: 1 };
const WHITE: Role = { role: "seat", color: "white", player: 1 };
const holding = (...roles: Role[]) => ({
  roles,
  tokens: roles.map((you) => ({ you, token: roleToken(you) })),
  invitations: [],
});
const view = (you: Role, more: Partial<State> = {}) => ({ you, phase: "playing", ...more }) as State;

test.each([{ phase: "bidding" }, { announced: {} }] as const)("with %o a view is only its own seat's", (secret) => {
  expect(maySee(view(BLACK, secret), holding(BLACK))).toBe(true);
  expect(maySee(view(BLACK, secret), holding(BLACK, WHITE))).toBe(false);
  expect(maySee(view({ role: "spectator" }, secret), holding(BLACK, WHITE))).toBe(true);
});

test("open play is shown on a shared device, but not once the seat has gone", () => {
  expect(maySee(view(BLACK), holding(BLACK, WHITE))).toBe(true);
  expect(maySee(view(BLACK), holding(WHITE))).toBe(false);
  expect(maySee(view({ role: "spectator" }), holding())).toBe(false);
});
