// Seats that this browser holds by their tokens, as release 0.1.0 did, go to its player. A token is deleted only once
// the server has said that its role is the player's.

import { getSummaries, RefusedError } from "../../api/http";
import { getRoles, handOverToken } from "../../api/player";
import type { Role } from "../../api/types";
import { followRematch, knownGames, rememberRoles, secretTokensOf, secretsOf } from "../../device/secrets";
import { checkPlayer, ensurePlayer, player, standing } from "./player";

const handOvers = new Map<string, Promise<void>>();

async function handOverTokens(id: string): Promise<void> {
  const handedOver: string[] = [];
  let roles: Role[] = [];
  for (const token of secretTokensOf(id)) {
    try {
      ({ roles } = await handOverToken(id, token));
      handedOver.push(token);
    } catch (error) {
      // Such a token stays: it may be another player's, or work again once a backup has been restored.
      if (!(error instanceof RefusedError) || error.status === 429 || error.status >= 500) throw error;
    }
  }
  // Only the tokens lead to a rematch that was agreed before now.
  const rematch = (await getSummaries([id]))[0]?.rematch ?? null;
  if (rematch !== null && !secretsOf(id).isFollowed) followRematch(id, rematch);
  if (handedOver.length > 0) rememberRoles(id, roles, handedOver);
  if (rematch !== null) await handOver(rematch);
}

/** Each game is tried once for as long as the page is open, unless the server could not answer. */
function handOver(id: string): Promise<void> {
  if (secretTokensOf(id).length === 0) return Promise.resolve();
  const key = `${player.peek()?.id ?? ""} ${id}`;
  const task = handOvers.get(key) ?? handOverTokens(id);
  handOvers.set(key, task);
  task.catch(() => handOvers.delete(key));
  return task;
}

let hasTriedSignUp = false;

async function hasPlayerFor(ids: string[]): Promise<boolean> {
  // A tab that is restored in the background leaves it to the one that is shown to make the player.
  const needsPlayer = !hasTriedSignUp && !document.hidden && ids.some((id) => secretTokensOf(id).length > 0);
  if (needsPlayer && standing.peek() !== "player") {
    await ensurePlayer();
    hasTriedSignUp = true;
  } else if (standing.peek() === "unknown") {
    await checkPlayer();
  }
  return player.peek() !== null;
}

/** Hands over all that it can. It makes a player for that only if `mayCreate`. */
export async function handOverAll(mayCreate: boolean): Promise<void> {
  const ids = knownGames();
  if (await hasPlayerFor(mayCreate ? ids : [])) for (const id of ids) await handOver(id);
}

/** Finds out what this browser is in a game. If the server refuses to say, what is stored still serves. */
export async function learnRoles(id: string): Promise<void> {
  try {
    if (!(await hasPlayerFor([id]))) return;
    await handOver(id);
    rememberRoles(id, (await getRoles(id)).roles);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (error.code === "token" || error.code === "forbidden") await checkPlayer();
    else if (error.code !== "not-found" && secretsOf(id).tokens.length === 0) throw error;
  }
}
