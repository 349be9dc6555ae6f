// The games that belong to this browser and not to its player: uploaded records, and a guest's seats.

import { getState, getSummaries, isTokenRefused } from "../../api/http";
import type { Summary } from "../../api/types";
import {
  followRematch,
  forgetToken,
  knownGames,
  markRolesChecked,
  rememberToken,
  secretsOf,
} from "../../device/secrets";
import { gameStatusOf, type MyGame } from "./status";

/** For each game, when it had last changed as its tokens were checked. */
const checked = new Map<string, number>();

/** Asks what each token is now: a rematch changes the colours, and a seat may have moved to another device. */
async function checkTokens({ id, updated_at }: Summary): Promise<void> {
  if (checked.get(id) === updated_at) return;
  for (const { token } of secretsOf(id).tokens) {
    try {
      rememberToken(id, { token, you: (await getState(id, token)).you });
    } catch (error) {
      // The list is still worth showing, and the next look tries again.
      if (!isTokenRefused(error)) return;
      forgetToken(id, token);
    }
  }
  markRolesChecked(id);
  checked.set(id, updated_at);
}

async function withRematches(ids: string[]): Promise<Summary[]> {
  const summaries = await getSummaries(ids);
  const found = summaries.flatMap(({ id, rematch }) =>
    rematch !== null && !secretsOf(id).isFollowed && followRematch(id, rematch) ? [rematch] : [],
  );
  return found.length > 0 ? [...summaries, ...(await withRematches(found))] : summaries;
}

const rolesOf = (id: string) => secretsOf(id).tokens.map(({ you }) => you);

function isInDoubt(game: Summary): boolean {
  // A request with the token would tell the game that its player has arrived, and might start a clock.
  if (game.absent) return false;
  return secretsOf(game.id).isInherited === true || gameStatusOf(game, rolesOf(game.id)) === "turn";
}

function asMyGame(summary: Summary): MyGame {
  const { isInherited } = secretsOf(summary.id);
  const roles = rolesOf(summary.id);
  // A rematch that has not been opened here yet waits for this device, whichever colour it has.
  const status = isInherited && summary.absent ? "turn" : gameStatusOf(summary, roles);
  return { summary, status, roles: isInherited ? [] : roles, isLocal: true };
}

export async function loadLocalGames(): Promise<MyGame[]> {
  const summaries = await withRematches(knownGames());
  await Promise.all(summaries.filter(isInDoubt).map(checkTokens));
  return summaries.map(asMyGame);
}
