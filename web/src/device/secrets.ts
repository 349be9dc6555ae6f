import { signal } from "@preact/signals";
import type { Claimed, Created, Invitation, Role } from "../api/types";
import { forgetRecount } from "./recount";
import { onStoredElsewhere, readStored, storedKeys, writeStored } from "./storage";

/** An invitation that this device has made, and that may not have been used yet. */
export interface SavedInvitation extends Invitation {
  to: Role;
}

/** The secrets that this device holds for one game. */
export interface GameSecrets {
  /** The tokens of seats, and of a human referee. In a rematch their roles are stale until `rememberToken`. */
  tokens: Claimed[];
  /** The creator's token. */
  host?: string;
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

/** A component that calls this is drawn again when the keys change, in any tab. */
export function secretsOf(id: string): GameSecrets {
  subscribe();
  return read(id) ?? { tokens: [], invitations: [] };
}

export function knownGames(): string[] {
  subscribe();
  const ids = storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return ids.filter((id) => read(id));
}

/** Lists a game under "My games" without any token, as for an uploaded record. */
export const rememberGame = (id: string, fileName?: string) => update(id, (secrets) => ({ ...secrets, fileName }));

export function rememberCreated({ id, seats, host_token, referee_invitation }: Created): void {
  const secrets: GameSecrets = { tokens: [], host: host_token, invitations: [] };
  for (const { color, player, token, invitation } of seats) {
    const role: Role = { role: "seat", color, player };
    if (token !== undefined) secrets.tokens.push({ you: role, token });
    if (invitation) secrets.invitations.push({ ...invitation, to: role });
  }
  if (referee_invitation) secrets.invitations.push({ ...referee_invitation, to: { role: "referee" } });
  update(id, () => secrets);
}

/** Keeps a token, or corrects the role of one that is kept. */
export function rememberToken(id: string, { you, token }: Claimed): void {
  update(id, (secrets) => {
    if (you.role === "host") return { ...secrets, host: token };
    if (!secrets.tokens.some((held) => held.token === token))
      return { ...secrets, tokens: [...secrets.tokens, { you, token }] };
    return { ...secrets, tokens: secrets.tokens.map((held) => (held.token === token ? { you, token } : held)) };
  });
}

/** Drops a token that the server no longer accepts. */
export function forgetToken(id: string, token: string): void {
  update(id, (secrets) => ({
    ...secrets,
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
  update(id, (secrets) => ({ ...secrets, invitations: secrets.invitations.filter((kept) => kept.code !== code) }));
}

/** Carries a game's tokens over to its rematch, once. The answer is whether they were carried over now. */
export function followRematch(id: string, rematch: string): boolean {
  const secrets = read(id);
  if (!secrets) return false;
  update(id, () => ({ ...secrets, isFollowed: true }));
  if (read(rematch)) return false;
  update(rematch, () => ({ tokens: secrets.tokens, host: secrets.host, invitations: [], isInherited: true }));
  return true;
}

export const markRolesChecked = (id: string) => update(id, (secrets) => ({ ...secrets, isInherited: undefined }));

export function forgetGame(id: string): void {
  writeStored(PREFIX + id, null);
  writeStored(`claims.${id}`, null);
  forgetRecount(id);
  changed();
}
