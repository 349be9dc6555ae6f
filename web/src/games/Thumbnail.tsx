import { useMemo } from "preact/hooks";
import { getSetup, getState } from "../api/http";
import type { Summary } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { useLoaded } from "../ui/useLoaded";
import { useSeen } from "../ui/useSeen";

function Position({ summary: { id, moves } }: { summary: Summary }) {
  const setup = useLoaded(id, () => getSetup(id)).value;
  const state = useLoaded(`${id} ${moves}`, () => getState(id)).value;
  const scene = useMemo(() => ({ stones: state?.stones ?? {}, colors: setup?.settings.colors }), [state, setup]);
  return setup ? <BoardPicture geometry={setup.geometry} scene={scene} /> : null;
}

/** The board as a spectator sees it. */
export function Thumbnail({ summary }: { summary: Summary }) {
  const { ref, isSeen } = useSeen();
  return (
    <div ref={ref} class="game-thumbnail">
      {isSeen && <Position summary={summary} />}
    </div>
  );
}
