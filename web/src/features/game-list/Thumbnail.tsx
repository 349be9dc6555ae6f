import { useMemo } from "preact/hooks";
import { getState } from "../../api/http";
import type { Setup, Summary } from "../../api/types";
import { BoardPicture } from "../../board/BoardPicture";
import { useLoaded } from "../../widgets/useLoaded";

/** The board as a spectator sees it. */
export function Thumbnail({ summary: { id, moves }, setup }: { summary: Summary; setup: Setup }) {
  const state = useLoaded(`${id} ${moves}`, () => getState(id)).value;
  const scene = useMemo(() => ({ stones: state?.stones ?? {}, colors: setup.settings.colors }), [state, setup]);
  return <BoardPicture geometry={setup.geometry} scene={scene} />;
}
