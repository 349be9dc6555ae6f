import { SPECTATOR, type View } from "../api/live";
import type { Setup } from "../api/types";
import { ButtonLink } from "../ui/Button";
import { Loading, Message } from "../ui/Message";
import { replayWords as words } from "../words/replay";
import { Replay } from "./Replay";
import { useLive } from "./useLive";

/** All is shown from the first count on, even if play resumes. */
const isRevealed = ({ state, steps }: View) =>
  state.phase === "finished" || steps.some(({ events }) => events.some(({ event }) => event === "counting"));

export default function ReplayPage(props: { id: string; setup: Setup; move?: number }) {
  const { id, setup } = props;
  const { live, view, failure } = useLive(id, SPECTATOR);
  const isLost = live.isLost.value;
  if (failure) return <Message title={words.controls} text={failure} />;
  if (!view) return isLost ? <Message title={words.controls} text={words.lost} /> : <Loading />;
  if (setup.kind === "game" && setup.settings.visibility !== "open" && !isRevealed(view)) {
    return (
      <Message title={words.hiddenTitle} text={words.hidden}>
        <ButtonLink kind="primary" href={`/game/${id}`}>
          {words.toGame}
        </ButtonLink>
      </Message>
    );
  }
  return <Replay {...props} view={view} isLost={isLost} />;
}
