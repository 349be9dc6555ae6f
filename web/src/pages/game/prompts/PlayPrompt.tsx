import { useState } from "preact/hooks";
import { OpenedBids } from "../../../features/bidding/OpenedBids";
import { describeStep } from "../../../features/game/describe";
import { hasSeat, isSameSeat } from "../../../features/game/seats";
import { formatSigned, signOf } from "../../../lib/amounts";
import { Button } from "../../../widgets/Button";
import { onFirstClick } from "../../../widgets/clicks";
import { promptWords as words } from "../../../words/game-prompts";
import { type CurrentGame, moverOf, nameOf, passersOf } from "../session/currentGame";
import { Announcements } from "./Announcements";
import { PointField } from "./PointField";
import { PromptHeader } from "./PromptHeader";

/** What a pass earns, in a round where passes are paid. */
function passIncome({ state, settings }: CurrentGame): string | null {
  if (state.temperature === null || state.confirming) return null;
  return settings.bidding === "auction" && signOf(state.temperature) > 0 ? null : state.temperature;
}

/** A starter with no legal play may pass. Where stones are hidden, only the referee can tell. */
function mustPlay({ session, state, isHidden }: CurrentGame): boolean {
  const closed = Object.values(state.stones).flat().length + state.banned.length;
  return !!state.must_play && !isHidden && closed < session.setup.geometry.names.length;
}

function titleOf({ state, held, isShared }: CurrentGame): string {
  const [next] = state.waiting_for;
  if (!next) return "";
  if (hasSeat(held, next)) return isShared ? words.toPlay(nameOf(next, state)) : words.yourTurn;
  if (state.seats.find((seat) => isSameSeat(seat, next))?.kind === "computer") return words.computerThinks;
  return held.length > 0 ? words.waitingFor(nameOf(next, state)) : words.toPlay(nameOf(next, state));
}

/** What binds the player now, or what a pass would bring about. */
function cautionOf(game: CurrentGame): string | null {
  const { state, settings, view, isWaitedFor } = game;
  if (state.phase === "handicap") return words.handicapLeft(state.handicap_left ?? 0);
  if (!isWaitedFor) return null;
  if (state.must_play) return words.mustPlay;
  const income = passIncome(game);
  if (state.pass_stops_round) {
    if (state.confirming) return words.passEndsCopy;
    return income !== null && signOf(income) <= 0 ? words.passStopsPlay : words.passStopsRound;
  }
  if (income !== null) return null;
  const others = settings.colors - (state.left?.length ?? 0) - 1;
  return !state.confirming && passersOf(view.steps).length >= others ? words.passStopsPlay : null;
}

/** Why play is going on after a count, until a stone is played. */
function resumptionOf({ view }: CurrentGame): string | null {
  const kinds = ["dispute", "reopen", "trial", "play"];
  const last = view.steps.findLast(({ events }) => events.some(({ event }) => kinds.includes(event)));
  if (!last || last.events.some(({ event }) => event === "play")) return null;
  return describeStep({ ...last, events: last.events.filter(({ event }) => kinds.includes(event)) });
}

function lineOf(game: CurrentGame): string | null {
  const last = game.view.steps.at(-1);
  // A pass leaves no mark on the board. Hidden play has its own announcements.
  const passed = !game.isHidden && last?.events.every(({ event }) => event === "pass") ? describeStep(last) : null;
  const line = [passed, cautionOf(game)].filter(Boolean).join(" ");
  const income = passIncome(game);
  if (line || income === null || !game.isWaitedFor) return line;
  if (game.state.disputes) return words.afterDispute;
  return signOf(income) > 0 ? words.playOrPass : words.lastRound;
}

/** The opened bids stay up until every colour has had a turn. */
function Opening({ game: { rounds, view, settings } }: { game: CurrentGame }) {
  const round = rounds.at(-1);
  const opened = view.steps.findLastIndex(({ events }) => events.some(({ event }) => event === "round"));
  const turns = view.steps.slice(opened + 1).filter(moverOf).length;
  if (!round?.number || round.stop || turns >= settings.colors) return null;
  return <OpenedBids key={round.number} round={round} bidding={settings.bidding} />;
}

export function PlayPrompt({ game }: { game: CurrentGame }) {
  const { session, settings, state, view, seat, canMove, isHidden, isWaitedFor, pending } = game;
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const income = passIncome(game);
  const isPlaying = !!seat && state.phase === "playing" && !state.left?.includes(seat.color);
  const canPass = canMove && state.phase === "playing" && !mustPlay(game);
  // In a team the second pass is a partner's.
  const needsTwoPasses = (income !== null || state.confirming) && !!seat && settings.team_size[seat.color] === 1;
  const hasPassed = !hasSeat(state.waiting_for, seat) && hasSeat(passersOf(view.steps), seat);
  const seatKey = JSON.stringify(seat);
  const switching = pending.findLast((request) => request.do === "pass_again");
  const again = switching?.on ?? (hasPassed ? state.pass_again : !!ticked[seatKey]);

  const pass = () => {
    if (canPass) void session.act({ do: "pass", again: needsTwoPasses && again && !state.pass_stops_round });
  };
  const tick = (on: boolean) => {
    setTicked({ ...ticked, [seatKey]: on });
    if (hasPassed) void session.act({ do: "pass_again", on });
  };
  const passButton = isPlaying && (
    <Button large class="game-pass numeric" aria-disabled={!canPass} onClick={onFirstClick(pass)}>
      {words.pass(income === null || income === "0" ? null : formatSigned(income))}
    </Button>
  );
  return (
    <>
      <PromptHeader game={game} title={titleOf(game)} action={passButton}>
        {[resumptionOf(game), lineOf(game)].filter(Boolean).join(" ")}
      </PromptHeader>
      {isHidden && settings.visibility === "blind" && seat && <PointField game={game} onPass={pass} />}
      <Announcements game={game} />
      <Opening game={game} />
      {isPlaying && needsTwoPasses && !(isWaitedFor && state.must_play) && (
        <label class="game-again small">
          <input type="checkbox" checked={again} onChange={(event) => tick(event.currentTarget.checked)} />
          {words.passAgain}
        </label>
      )}
    </>
  );
}
