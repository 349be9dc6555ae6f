// A request speaks for one role in a game. A guest proves it with a secret token. A player's browser has the cookie for
// that, and only names the role. So that the client can treat both alike, such a name is written as a token too.

import type { Refusal, Role } from "./types";

/** No secret has a colon. */
const PREFIX = "as:";

export const roleToken = (role: Role) => PREFIX + (role.role === "seat" ? `${role.color}.${role.player}` : role.role);

/** The role that a token names, as the API's `as` takes it. A secret names none, and no token means a spectator. */
export function roleNameIn(token: string | undefined): string | undefined {
  if (token === undefined) return "spectator";
  return token.startsWith(PREFIX) ? token.slice(PREFIX.length) : undefined;
}

export const isSecret = (token: string) => roleNameIn(token) === undefined;

/** Whether a refusal says that its token will never work again. */
export const isTokenLost = ({ error, reason }: Refusal) =>
  error === "token" || reason === "not-your-role" || reason === "player-banned";
