import { useEffect } from "preact/hooks";
import { getState, isTokenRefused } from "../../api/http";
import type { State } from "../../api/types";
import { forgetToken, secretsOf } from "../../device/secrets";

/** Whether these tokens have all left this device. The socket tells only of the one whose view is shown. */
export function useMoved(id: string, state: State, moving: readonly string[] = []): boolean {
  const staying = moving.filter((token) => secretsOf(id).tokens.some((held) => held.token === token));
  useEffect(() => {
    for (const token of staying) {
      getState(id, token).catch((error: unknown) => {
        if (isTokenRefused(error)) forgetToken(id, token);
      });
    }
  }, [id, state.seq]);
  return moving.length > 0 && staying.length === 0;
}
