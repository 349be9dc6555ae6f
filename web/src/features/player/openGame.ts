import { getSetup, UnreachableError } from "../../api/http";
import type { Setup } from "../../api/types";
import { secretsOf } from "../../device/secrets";
import { readSnapshot } from "../../device/snapshots";
import { learnRoles } from "./handOver";
import { keepForOffline } from "./player";

/** A connection that is this slow is not waited for, if the game is known. */
const PATIENCE_MS = 3000;

async function fetchSetup(id: string): Promise<Setup> {
  const [setup] = await Promise.all([getSetup(id), learnRoles(id)]);
  if (secretsOf(id).roles?.length) keepForOffline(`${id}/setup`, setup);
  return setup;
}

/** A game's setup, once this browser knows its own part in the game. Without the server, the last known ones serve. */
export async function openGame(id: string): Promise<Setup> {
  const fresh = fetchSetup(id);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const inTime = await Promise.race([fresh, patience]).catch((error: unknown) => {
    if (!(error instanceof UnreachableError)) throw error;
  });
  return inTime ?? (await readSnapshot<Setup>(`${id}/setup`)) ?? fresh;
}
