import { useSignalEffect } from "@preact/signals";
import { getState, getSummaries, RefusedError } from "../../api/http";
import type { Summary } from "../../api/types";
import {
  followRematch,
  forgetToken,
  knownGames,
  markRolesChecked,
  rememberToken,
  secretsOf,
} from "../../device/secrets";
import type { Loaded } from "../../widgets/useLoaded";
import { lateAnswer } from "../live/outbox";
import { type GameStatus, gameStatusOf } from "./status";
import { usePolled } from "./usePolled";

export interface MyGame {
  summary: Summary;
  status: GameStatus;
}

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
      if (!(error instanceof RefusedError && error.code === "token")) return;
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

async function loadMyGames(): Promise<Summary[]> {
  const summaries = await withRematches(knownGames());
  const isInDoubt = (game: Summary) => {
    const { tokens, isInherited } = secretsOf(game.id);
    // A request with the token would tell the game that its player has arrived, and might start a clock.
    if (game.absent) return false;
    return isInherited || gameStatusOf(game, tokens) === "turn";
  };
  await Promise.all(summaries.filter(isInDoubt).map(checkTokens));
  return summaries.sort((a, b) => b.updated_at - a.updated_at);
}

/** The games of this device, the latest first, kept up to date. */
export function useMyGames(): Loaded<MyGame[]> {
  const { value, ...rest } = usePolled(loadMyGames);
  useSignalEffect(() => {
    if (lateAnswer.value) rest.reload();
  });
  const known = new Set(knownGames());
  const games = value
    ?.filter(({ id }) => known.has(id))
    .map((summary): MyGame => {
      const { tokens, isInherited } = secretsOf(summary.id);
      // A rematch that has not been opened here yet waits for this device, whichever colour it has.
      return { summary, status: isInherited && summary.absent ? "turn" : gameStatusOf(summary, tokens) };
    });
  return { value: games, ...rest };
}
