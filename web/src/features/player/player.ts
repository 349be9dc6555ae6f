// This browser's player. Only the server can read the cookie, so what is stored here is a copy of its last answer.

import { batch, computed, signal } from "@preact/signals";
import { RefusedError } from "../../api/http";
import { addDevice, createPlayer, getPlayer } from "../../api/player";
import type { Player } from "../../api/types";
import { deviceName } from "../../device/deviceName";
import { preferences, setPreferences } from "../../device/preferences";
import { forgetRoles } from "../../device/secrets";
import { forgetSnapshots, saveSnapshot } from "../../device/snapshots";
import { onStoredElsewhere, readStored, writeStored } from "../../device/storage";
import { forgetSessionState } from "../../widgets/useSessionState";

const KEY = "player";

function load(): Player | null {
  const stored = readStored(KEY) as Partial<Player> | null;
  return typeof stored?.id === "string" ? (stored as Player) : null;
}

export const player = signal(load());
export const playerId = computed(() => player.value?.id);
/** What the server has last said of this browser. A banned player can still export and erase. */
export const standing = signal<"unknown" | "stranger" | "signed-out" | "banned" | "player">("unknown");
onStoredElsewhere(() => (player.value = load()));

export function storePlayer(next: Player | null): void {
  writeStored(KEY, next);
  player.value = next;
}

/** Leaves nothing of the player's games on this device. */
export function forgetPlayer(): void {
  batch(() => {
    storePlayer(null);
    forgetRoles();
    setPreferences({ name: "" });
  });
  forgetSessionState();
  void forgetSnapshots();
}

/** Only a player's games are kept for times without a connection, since only a player can sign out. */
export function keepForOffline(key: string, value: object): void {
  if (player.peek()) saveSnapshot(key, value);
}

function takeAnswer(fresh: Player): void {
  const last = player.peek();
  if (last && last.id !== fresh.id) forgetPlayer();
  storePlayer(fresh);
  // Otherwise the name on this device is the newer one, and is on its way to the server.
  if (fresh.name !== (last?.id === fresh.id ? last.name : null)) setPreferences({ name: fresh.name ?? "" });
  standing.value = "player";
}

async function ask(): Promise<boolean> {
  try {
    const fresh = await getPlayer();
    batch(() => takeAnswer(fresh));
    return true;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    const isBanned = error.refusal.reason === "player-banned";
    if (!isBanned && error.code !== "token") throw error;
    const wasSignedIn = player.peek() !== null;
    if (wasSignedIn) forgetPlayer();
    if (isBanned) standing.value = "banned";
    else if (wasSignedIn) standing.value = "signed-out";
    else if (standing.peek() !== "signed-out") standing.value = "stranger";
    return false;
  }
}

let lastCheck: Promise<unknown> = Promise.resolve();

/** Asks the server whether this browser has a player. Checks take turns, so that an old answer never comes last. */
export function checkPlayer(): Promise<boolean> {
  const check = lastCheck.then(ask, ask);
  lastCheck = check;
  return check;
}

/** Makes a player unless there is one. The answer is false if the browser has not kept the cookie. */
export async function signUp(invitation?: string): Promise<boolean> {
  const name = preferences.peek().name.trim() || undefined;
  const create = () => createPlayer({ cookie: true, name, device_name: deviceName(), invitation });
  // Two tabs at once would make two players, and only one cookie would stay. Locks need HTTPS or localhost.
  await ("locks" in navigator ? navigator.locks.request("anygo.player", create) : create());
  return checkPlayer();
}

let ensuring: Promise<boolean> | undefined;

/** Whether this browser has a player now. If it can have none, as on a closed server, it plays by seat tokens. */
export function ensurePlayer(): Promise<boolean> {
  const ensure = async () => {
    try {
      return (await checkPlayer()) || (await signUp());
    } catch (error) {
      if (error instanceof RefusedError) return false;
      throw error;
    }
  };
  return (ensuring ??= ensure().finally(() => (ensuring = undefined)));
}

/** What becomes of another player's games, if this browser has one: they come along, or are left behind. */
export type Takeover = "merge" | "replace";

/** With a link's code or the recovery code. The answer is false if the browser has not kept the cookie. */
export async function signIn(code: string, takeover?: Takeover): Promise<boolean> {
  await addDevice({ code, cookie: true, device_name: deviceName(), ...(takeover && { [takeover]: true }) });
  // The games stay this browser's, so their invitations and unsent actions must not be forgotten with the old player.
  if (takeover === "merge") storePlayer(null);
  return checkPlayer();
}
