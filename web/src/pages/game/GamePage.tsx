import { useEffect, useMemo } from "preact/hooks";
import type { Setup } from "../../api/types";
import { ButtonLink } from "../../widgets/Button";
import { Loading, Message } from "../../widgets/Message";
import { useLoaded } from "../../widgets/useLoaded";
import { common } from "../../words/common";
import { gameWords as words } from "../../words/game";
import { GameScreen } from "./GameScreen";
import { GameSession } from "./session/GameSession";
import { checkRoles } from "./session/viewers";

interface Props {
  id: string;
  setup: Setup;
}

export default function GamePage(props: Props) {
  const { value: isChecked } = useLoaded(props.id, () => checkRoles(props.id));
  return isChecked ? <ConnectedGame {...props} /> : <Loading />;
}

function ConnectedGame({ id, setup }: Props) {
  const session = useMemo(() => new GameSession(id, setup), [id, setup]);
  useEffect(() => () => session.close(), [session]);
  const view = session.view.value;
  if (session.isGone.value) {
    return (
      <Message title={words.gone} text={words.goneText}>
        <ButtonLink href="/">{common.home}</ButtonLink>
      </Message>
    );
  }
  if (view) return <GameScreen session={session} view={view} />;
  return session.live.isDisconnected.value ? (
    <Message title={words.connecting} text={words.connectingText} />
  ) : (
    <Loading />
  );
}
