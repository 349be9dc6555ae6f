import { BidForm } from "../../../features/bidding/BidForm";
import { formatAmount } from "../../../lib/amounts";
import { Icon } from "../../../widgets/Icon";
import { Link } from "../../../widgets/Link";
import { colorNames, listInWords } from "../../../words/common";
import { promptWords as words } from "../../../words/game-prompts";
import { type CurrentGame, nameOf } from "../session/currentGame";
import { Announcements } from "./Announcements";
import { PromptHeader } from "./PromptHeader";

/** Why the last round stopped, in brief. The history of rounds has the rest. */
export function stopReason({ rounds }: CurrentGame): string | null {
  const stop = rounds.at(-1)?.stop;
  return stop?.cause === "second-pass" ? words.roundStopped(colorNames[stop.by]) : null;
}

export function BidPrompt({ game }: { game: CurrentGame }) {
  const { session, settings, state, seat, canMove, isShared, pending } = game;
  const latest = settings.bidding === "auction" && <Announcements game={game} />;
  if (canMove && seat && state.bid_range) {
    return (
      <>
        {latest}
        <PromptHeader
          game={game}
          title={isShared ? words.toBid(nameOf(seat, state)) : words.whatIsItWorth(state.moves > 0)}
        >
          {isShared ? words.whatIsItWorth(state.moves > 0) : stopReason(game)}
        </PromptHeader>
        <BidForm
          key={`${seat.color} ${seat.player} ${state.round ?? 0}`}
          turn={`${state.id} ${state.round ?? 0} ${seat.color} ${seat.player}`}
          range={state.bid_range}
          bidding={settings.bidding}
          typical={session.setup.typical_bid}
          last={state.temperature}
          onBid={(amount) => void session.act({ do: "bid", amount })}
        />
        {state.temperature === null && (
          <Link class="small" href="/learn">
            {words.toLesson}
          </Link>
        )}
      </>
    );
  }
  const sending = pending.find((request) => request.do === "bid")?.amount;
  const sealed = isShared ? undefined : (state.sealed_bid ?? sending);
  const others = state.waiting_for.filter(({ color }) => sending === undefined || color !== seat?.color);
  const names = listInWords(others.map((other) => nameOf(other, state)));
  return (
    <>
      {latest}
      <PromptHeader game={game} title={names ? words.waitingForBids(names) : words.sending}>
        {(!seat && stopReason(game)) || words.openedTogether}
      </PromptHeader>
      {sealed !== undefined && (
        <p class="game-sealed">
          <Icon name="lock" /> {words.yourSealedBid} <strong>{formatAmount(String(sealed))}</strong>
        </p>
      )}
    </>
  );
}
