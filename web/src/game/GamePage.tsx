import { useEffect, useMemo } from "preact/hooks";
import type { Setup } from "../api/types";
import { ButtonLink } from "../ui/Button";
import { Loading, Message } from "../ui/Message";
import { useLoaded } from "../ui/useLoaded";
import { common } from "../words/common";
import { gameWords as words } from "../words/game";
import { GameScreen } from "./GameScreen";
import { Session } from "./session";
import { checkRoles } from "./viewers";

interface Props {
  id: string;
  setup: Setup;
}

export default function GamePage(props: Props) {
  const { value: isChecked } = useLoaded(props.id, () => checkRoles(props.id));
  return isChecked ? <ConnectedGame {...props} /> : <Loading />;
}

function ConnectedGame({ id, setup }: Props) {
  const session = useMemo(() => new Session(id, setup), [id, setup]);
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
  return session.live.isLost.value ? <Message title={words.connecting} text={words.connectingText} /> : <Loading />;
}
