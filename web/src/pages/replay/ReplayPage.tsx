import type { Setup } from "../../api/types";
import { useLiveGame } from "../../features/live/useLiveGame";
import { type GameView, SPECTATOR } from "../../features/live/view";
import { ButtonLink } from "../../widgets/Button";
import { Loading, Message } from "../../widgets/Message";
import { replayWords as words } from "../../words/replay";
import { Replay } from "./Replay";

/** All is shown from the first count on, even if play resumes. */
const isRevealed = ({ state, steps }: GameView) =>
  state.phase === "finished" || steps.some(({ events }) => events.some(({ event }) => event === "counting"));

export default function ReplayPage(props: { id: string; setup: Setup; move?: number }) {
  const { id, setup } = props;
  const { live, view, failure } = useLiveGame(id, SPECTATOR);
  const isDisconnected = live.isDisconnected.value;
  if (failure) return <Message title={words.controls} text={failure} />;
  if (!view) return isDisconnected ? <Message title={words.controls} text={words.lost} /> : <Loading />;
  if (setup.kind === "game" && setup.settings.visibility !== "open" && !isRevealed(view)) {
    return (
      <Message title={words.hiddenTitle} text={words.hidden}>
        <ButtonLink kind="primary" href={`/game/${id}`}>
          {words.toGame}
        </ButtonLink>
      </Message>
    );
  }
  return <Replay {...props} view={view} isDisconnected={isDisconnected} />;
}
