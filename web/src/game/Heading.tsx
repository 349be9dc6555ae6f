import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { boardInWords, gameInWords } from "../words/common";
import { gameWords as words, panelWords } from "../words/game";
import { roundWords } from "../words/game-bids";
import { shown } from "./exact";
import type { PanelChoice } from "./panels/usePanels";
import type { Situation } from "./situation";

/** What is played, and the round and its temperature or else the move. A lost connection takes their place. */
export function Heading({ game: { session, settings, state }, choice }: { game: Situation; choice: PanelChoice }) {
  const showChat = () => {
    choice.choose("chat");
    choice.box.current?.scrollIntoView();
  };
  const isLost = session.live.isLost.value;
  const isInRound = state.phase === "playing" && !state.confirming && state.temperature !== null;
  const hasRounds = settings.bidding !== "none" && (isInRound || state.phase === "bidding");
  return (
    <div class="game-heading">
      <h1>
        <span>{gameInWords(settings)}</span> <span class="muted">{boardInWords(session.setup.geometry.spec)}</span>
      </h1>
      {choice.unread > 0 && (
        <Button
          kind="quiet"
          icon="chat"
          class="game-to-chat"
          label={panelWords.toChat(choice.unread)}
          onClick={showChat}
        >
          {choice.unread}
        </Button>
      )}
      <p class="game-lost" role="status">
        {isLost && words.reconnecting}
      </p>
      <p class="game-progress numeric" hidden={isLost}>
        {hasRounds ? roundWords.round(state.round ?? 1) : state.moves > 0 && words.moves(state.moves)}
        {isInRound && (
          <strong class="game-temperature" title={roundWords.temperature}>
            <Icon name="flame" />
            <span class="visually-hidden">{roundWords.temperature}</span> {shown(state.temperature ?? "0")}
          </strong>
        )}
      </p>
    </div>
  );
}
