import { createGame } from "../api/http";
import type { NewGame } from "../api/types";
import { rememberCreated } from "../device/keys";
import { navigate } from "../ui/navigation";

/** Creates a game, keeps its secrets on this device, and goes there. */
export async function startGame(game: NewGame): Promise<void> {
  const created = await createGame(game);
  rememberCreated(created);
  navigate(`/game/${created.id}`);
}
