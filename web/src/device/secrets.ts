import { signal } from "@preact/signals";
import { isSecret, roleToken } from "../api/roleTokens";
import type { Claimed, Created, Invitation, Role } from "../api/types";
import { randomKey } from "./random";
import { forgetRecount } from "./recount";
import { onStoredElsewhere, readStored, storedKeys, writeStored } from "./storage";

/** An invitation that this device has made, and that may not have been used yet. */
export interface SavedInvitation extends Invitation {
  to: Role;
}

/** What this device holds for one game. */
export interface GameSecrets {
  /** The tokens of seats, and of a human referee. In a rematch their roles are stale until `rememberToken`. */
  tokens: Claimed[];
  /** The creator's token. */
  host?: string;
  /** What the player is in this game, as the server last said. These need no secret but the cookie. */
  roles?: Role[];
  invitations: SavedInvitation[];
  /** Whether the tokens have been carried over to the rematch, which may have been forgotten since. */
  isFollowed?: boolean;
  /** Whether they were carried over from the game before, and may still bear its colours. */
  isInherited?: boolean;
  /** The file that a record came from. */
  fileName?: string;
}

// Each game has an entry of its own, so that two tabs never overwrite each other's games.
const PREFIX = "game.";
const revision = signal(0);
const changed = () => (revision.value = revision.peek() + 1);
const subscribe = () => revision.value;
onStoredElsewhere(changed);

function read(id: string): GameSecrets | undefined {
  const stored = readStored(PREFIX + id) as Partial<GameSecrets> | null;
  return Array.isArray(stored?.tokens) && Array.isArray(stored.invitations) ? (stored as GameSecrets) : undefined;
}

function update(id: string, change: (secrets: GameSecrets) => GameSecrets): void {
  const before = read(id);
  const after = change(before ?? { tokens: [], invitations: [] });
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  writeStored(PREFIX + id, after);
  changed();
}

export function isSameRole(a: Role, b: Role): boolean {
  return a.role === "seat" && b.role === "seat" ? a.color === b.color && a.player === b.player : a.role === b.role;
}

/**
 * Here the player's roles are among the tokens too, as role tokens. A component that calls this is drawn again when
 * they change, in any tab.
 */
export function secretsOf(id: string): GameSecrets {
  subscribe();
  const stored = read(id) ?? { tokens: [], invitations: [] };
  const named = (stored.roles ?? []).map((you) => ({ you, token: roleToken(you) }));
  const others = stored.tokens.filter((held) => !named.some(({ you }) => isSameRole(you, held.you)));
  return {
    ...stored,
    tokens: [...named.filter(({ you }) => you.role !== "host"), ...others],
    host: named.find(({ you }) => you.role === "host")?.token ?? stored.host,
  };
}

export function secretTokensOf(id: string): string[] {
  const { tokens = [], host } = read(id) ?? {};
  return [...tokens.map(({ token }) => token), ...(host === undefined ? [] : [host])];
}

const storedGames = () => storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
const isOnlyPlayers = (id: string) => read(id)?.roles !== undefined && secretTokensOf(id).length === 0;

/** The games that this browser lists by itself: records, and those that it holds a secret token of. */
export function knownGames(): string[] {
  subscribe();
  return storedGames().filter((id) => read(id) && !isOnlyPlayers(id));
}

/** Lists a game under "My games" without any token, as for an uploaded record. */
export const rememberGame = (id: string, fileName?: string) => update(id, (secrets) => ({ ...secrets, fileName }));

/** The tokens of a player's game are not kept, or this device could play on after it has been signed out. */
export function rememberCreated({ id, seats, host_token, referee_invitation }: Created, isPlayers: boolean): void {
  const secrets: GameSecrets = { tokens: [], host: host_token, invitations: [] };
  for (const { color, player, token, invitation } of seats) {
    const role: Role = { role: "seat", color, player };
    if (token !== undefined) secrets.tokens.push({ you: role, token });
    if (invitation) secrets.invitations.push({ ...invitation, to: role });
  }
  if (referee_invitation) secrets.invitations.push({ ...referee_invitation, to: { role: "referee" } });
  const roles: Role[] = [...secrets.tokens.map(({ you }) => you), { role: "host" }];
  update(id, () => (isPlayers ? { tokens: [], roles, invitations: secrets.invitations } : secrets));
}

/** Notes the player's roles, and deletes the tokens that they take the place of. */
export function rememberRoles(id: string, roles: Role[], handedOver: string[] = []): void {
  if (roles.length === 0 && read(id)?.roles === undefined) return;
  update(id, ({ tokens, host, ...rest }) => ({
    ...rest,
    roles,
    tokens: tokens.filter(({ token }) => !handedOver.includes(token)),
    host: handedOver.some((token) => token === host) ? undefined : host,
    isInherited: tokens.some(({ token }) => !handedOver.includes(token)) ? rest.isInherited : undefined,
  }));
  if (handedOver.length > 0) forgetRetryKey(id);
}

/** With the key of a claim, the server would give the seat's token again. */
export function forgetRetryKey(id: string): void {
  const claims = readStored(`claims.${id}`) as object | null;
  if (claims) writeStored(`claims.${id}`, { ...claims, retryKey: randomKey() });
}

/** Forgets the player's games, with their invitations and unsent actions. */
export function forgetRoles(): void {
  for (const id of storedGames()) {
    if (isOnlyPlayers(id)) {
      writeStored(`outbox.${id}`, null);
      forgetGame(id);
    } else if (read(id)?.roles) {
      update(id, (secrets) => ({ ...secrets, roles: undefined }));
    }
  }
}

/** Keeps a token, or corrects the role of one that is kept. */
export function rememberToken(id: string, { you, token }: Claimed): void {
  if (!isSecret(token)) return;
  update(id, (secrets) => {
    if (you.role === "host") return { ...secrets, host: token };
    if (!secrets.tokens.some((held) => held.token === token))
      return { ...secrets, tokens: [...secrets.tokens, { you, token }] };
    return { ...secrets, tokens: secrets.tokens.map((held) => (held.token === token ? { you, token } : held)) };
  });
}

/** Drops a token that the server no longer accepts. */
export function forgetToken(id: string, token: string): void {
  if (!read(id)) return;
  update(id, (secrets) => ({
    ...secrets,
    roles: secrets.roles?.filter((role) => roleToken(role) !== token),
    tokens: secrets.tokens.filter((held) => held.token !== token),
    host: secrets.host === token ? undefined : secrets.host,
  }));
}

export function rememberInvitation(id: string, to: Role, invitation: Invitation): void {
  update(id, (secrets) => ({
    ...secrets,
    invitations: [...secrets.invitations.filter((kept) => !isSameRole(kept.to, to)), { ...invitation, to }],
  }));
}

export function forgetInvitation(id: string, code: string): void {
  if (!read(id)) return;
  update(id, (secrets) => ({ ...secrets, invitations: secrets.invitations.filter((kept) => kept.code !== code) }));
}

/** Carries a game's tokens over to its rematch, once. The answer is whether they were carried over now. */
export function followRematch(id: string, rematch: string): boolean {
  const secrets = read(id);
  // The server itself gives a player the rematch.
  if (!secrets || isOnlyPlayers(id)) return false;
  update(id, () => ({ ...secrets, isFollowed: true }));
  if (read(rematch) && !isOnlyPlayers(rematch)) return false;
  update(rematch, (known) => ({ ...known, tokens: secrets.tokens, host: secrets.host, isInherited: true }));
  return true;
}

export function markRolesChecked(id: string): void {
  if (read(id)) update(id, (secrets) => ({ ...secrets, isInherited: undefined }));
}

export function forgetGame(id: string): void {
  writeStored(PREFIX + id, null);
  writeStored(`claims.${id}`, null);
  forgetRecount(id);
  changed();
}
