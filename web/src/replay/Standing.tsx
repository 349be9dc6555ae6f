import type { Setup, State } from "../api/types";
import { stopInWords } from "../game/bids/RoundHistory";
import { describeEvent } from "../game/describe";
import { shown } from "../game/exact";
import { ColorChip } from "../ui/ColorChip";
import { Icon } from "../ui/Icon";
import { COLORS } from "../words/common";
import { roundWords } from "../words/game-bids";
import { replayWords as words } from "../words/replay";
import { playersOf } from "./About";
import type { Moment, Move } from "./timeline";

interface Props {
  setup: Setup;
  state: State;
  moment: Moment;
  move: Move | undefined;
  /** Autoplay would make a screen reader chatter. */
  isQuiet: boolean;
}

/** How things stand at one move. */
export function Standing({ setup, state, moment, move, isQuiet }: Props) {
  const { round, lost, income } = moment;
  const hasBids = setup.settings.bidding !== "none";
  return (
    <div class="replay-standing">
      <ul class="plain-list">
        {COLORS.slice(0, setup.settings.colors).map((color) => (
          <li key={color}>
            <ColorChip color={color} named />
            <bdi>{playersOf(color, setup, state)}</bdi>
            <span class="small muted numeric">
              {[
                round?.bids[color] !== undefined && roundWords.bid(shown(round.bids[color])),
                hasBids && words.income(shown(income[color] ?? "0")),
                (hasBids ? words.capturedBriefly : words.captured)(lost[color] ?? 0),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </li>
        ))}
      </ul>
      {hasBids && (
        <p class="replay-round small">
          <span>{words.round(round ? round.number : 1)}</span>{" "}
          <strong>
            <Icon name="flame" /> {roundWords.temperature} {round ? shown(round.temperature) : "?"}
          </strong>
        </p>
      )}
      <p class="replay-told small" aria-live={isQuiet ? "off" : "polite"}>
        {move?.event ? describeEvent(move.event) : words.start} {round?.stop && stopInWords(round.stop)}{" "}
        {moment.confirming && words.onCopy}
      </p>
    </div>
  );
}
