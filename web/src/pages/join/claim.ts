import { claimSeat, RefusedError } from "../../api/http";
import type { Claim } from "../../api/types";
import { randomKey } from "../../device/random";
import {
  forgetInvitation,
  forgetRetryKey,
  forgetToken,
  isSameRole,
  rememberInvitation,
  rememberRoles,
  rememberToken,
  secretsOf,
} from "../../device/secrets";
import { readStored, writeStored } from "../../device/storage";
import { codesIn, joinPath, readCarried } from "../../features/invitations/links";
import { ensurePlayer } from "../../features/player/player";

interface SavedClaims {
  /** With it, the server gives the same token again if its first answer was lost. */
  retryKey: string;
  used: string[];
}

const claimsIn = (id: string) => readStored(`claims.${id}`) as SavedClaims | null;

const codesInEntry = () => (history.state as { codes?: string[] } | null)?.codes ?? [];

/** Takes the codes out of the address bar. They stay in the tab's history entry, so that a reload keeps them. */
export function takeCodes(): string[] {
  if (location.hash) history.replaceState({ codes: codesIn(location.hash) }, "", location.pathname + location.search);
  return codesInEntry().filter((code) => !readCarried(code));
}

/** Keeps the invitations that the creator has brought along from another device. */
function keepCarried(id: string, carried: string[]): void {
  for (const { to, code } of carried.flatMap((one) => readCarried(one) ?? [])) {
    rememberInvitation(id, to, { code, url: joinPath(id, [code]) });
  }
}

/** Whether this link has already seated this device, as when it is opened again from a chat. */
export function isSeatedBy(id: string, codes: string[]): boolean {
  return secretsOf(id).tokens.length > 0 && codes.every((code) => claimsIn(id)?.used.includes(code));
}

/** Claims each code, or without any an open seat. The answer is whether any claim was granted. */
export async function claimAll(id: string, codes: string[], wish: Pick<Claim, "name" | "seat">): Promise<boolean> {
  const claims = claimsIn(id) ?? { retryKey: randomKey(), used: [] };
  writeStored(`claims.${id}`, claims);
  const carried = codesInEntry();
  const isPlayers = await ensurePlayer();
  let isGranted = false;
  for (const code of codes.length > 0 ? codes : [undefined]) {
    try {
      const claimed = await claimSeat(id, { ...wish, code, retry_key: claims.retryKey });
      for (const { you, token } of secretsOf(id).tokens) if (isSameRole(you, claimed.you)) forgetToken(id, token);
      if (isPlayers)
        rememberRoles(id, [
          ...(secretsOf(id).roles ?? []).filter((role) => !isSameRole(role, claimed.you)),
          claimed.you,
        ]);
      else rememberToken(id, claimed);
      if (claimed.you.role === "host") keepCarried(id, carried);
      isGranted = true;
    } catch (error) {
      if (error instanceof RefusedError && error.code === "invitation") continue;
      throw error;
    }
    if (code === undefined) continue;
    forgetInvitation(id, code);
    claims.used.push(code);
    writeStored(`claims.${id}`, claims);
  }
  if (isPlayers && isGranted) forgetRetryKey(id);
  return isGranted;
}
