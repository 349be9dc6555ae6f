import { useEffect, useState } from "preact/hooks";
import { getHistory } from "../../api/http";
import type { State } from "../../api/types";
import { forgetInvitation, secretsOf } from "../../device/secrets";

/**
 * Whether the human referee has joined, which only the notes tell; undefined until they have come. This device then
 * forgets the spent invitation.
 */
export function useRefereeJoined(id: string, state: State, isWanted = true): boolean | undefined {
  const [hasJoined, setJoined] = useState<boolean>();
  const isAsking = isWanted && state.has_referee && !hasJoined;
  useEffect(() => {
    if (!isAsking) return;
    const ask = async () => {
      const notes = (await getHistory(id).catch(() => undefined))?.notes ?? [];
      const isThere = notes.some((note) => note.note === "joined" && note.who.role === "referee");
      setJoined((before) => before === true || isThere);
      if (!isThere) return;
      for (const { to, code } of secretsOf(id).invitations) if (to.role === "referee") forgetInvitation(id, code);
    };
    void ask();
  }, [id, isAsking, state.seq]);
  return hasJoined;
}
