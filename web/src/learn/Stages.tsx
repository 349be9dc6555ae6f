// What the lesson shows beside the board, from its start to its end.

import type { ComponentChildren } from "preact";
import type { ActionRequest, BidRange } from "../api/types";
import { quickGame } from "../create/start";
import { BidBox } from "../game/bids/BidBox";
import { BidOpening } from "../game/bids/BidOpening";
import { stopInWords } from "../game/bids/RoundHistory";
import type { Round } from "../game/bids/rounds";
import { CountTable } from "../game/count/CountTable";
import { shown, signed } from "../game/exact";
import { Button, ButtonLink } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useTask } from "../ui/useTask";
import { resultInWords } from "../words/common";
import { lessonWords as words } from "../words/lesson";
import { adviceOnTurn, newsOf } from "./coaching";
import { deadStones, prizesLeft } from "./script";
import type { Lesson } from "./useLesson";
import { faultsOf } from "./verdict";

interface Acting {
  lesson: Lesson;
  act: (action: ActionRequest) => void;
}

function Say({ title, text }: { title: string; text: readonly (string | false | null)[] }) {
  return (
    <div class="stack lesson-say">
      <h2>{title}</h2>
      {text.map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}
    </div>
  );
}

function Onward({ onClick, children }: { onClick: () => void; children: ComponentChildren }) {
  // The second click of a double one was meant for the button that was here before.
  return (
    <Button kind="primary" large data-takes-focus onClick={(event) => event.detail < 2 && onClick()}>
      {children}
    </Button>
  );
}

export function Intro({ onStart }: { onStart: () => void }) {
  return (
    <>
      <Say {...words.intro} />
      <Onward onClick={onStart}>{words.intro.start}</Onward>
      <details class="lesson-go">
        <summary>{words.go.title}</summary>
        <ol class="stack small">
          {words.go.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </details>
    </>
  );
}

export function Bid({ lesson: { actions, game }, act, range }: Acting & { range: BidRange }) {
  const [prize] = prizesLeft(actions);
  const last = game.state.temperature;
  return (
    <>
      <Say
        title={last === null ? words.bid.first : words.bid.again}
        text={[
          prize ? words.bid.prize[prize.label] : words.bid.nothing,
          last === null ? words.bid.sealed : words.bid.lower(shown(last)),
        ]}
      />
      <BidBox
        turn={`lesson ${game.state.round ?? 0}`}
        range={range}
        bidding="spight"
        typical={prize?.worth ?? "1"}
        last={last}
        onBid={(amount) => act({ do: "bid", amount })}
      />
    </>
  );
}

export function Turn({ lesson, act, round }: Acting & { round: Round }) {
  const { state } = lesson.game;
  const { isOpening, lines } = newsOf(lesson);
  return (
    <>
      {isOpening && <BidOpening round={round} bidding="spight" />}
      {lines.length > 0 && <p class="lesson-news">{lines.join(" ")}</p>}
      <Say {...adviceOnTurn(lesson)} />
      <Button
        large
        data-takes-focus
        class={state.must_play ? "lesson-barred" : undefined}
        aria-disabled={!state.to_act.includes("black")}
        onClick={() => act({ do: "pass" })}
      >
        {words.turn.pass(signed(round.temperature))}
      </Button>
    </>
  );
}

export function Stopped({ round, isLast, onRead }: { round: Round; isLast: boolean; onRead: () => void }) {
  const { number, stop, income } = round;
  const earned = words.stop.earned(shown(income.black ?? "0"), shown(income.white ?? "0"));
  return (
    <>
      <Say
        title={words.stop.title(number ?? 1)}
        text={[stop && stopInWords(stop), earned, isLast ? words.stop.last : words.stop.again]}
      />
      <Onward onClick={onRead}>{isLast ? words.stop.toCount : words.stop.toBids}</Onward>
    </>
  );
}

export function Count({ lesson: { game }, act }: Acting) {
  const dead = deadStones(game.state);
  return (
    <>
      <Say title={words.count.title} text={[words.count.text, dead.length > 0 && words.count.dead]} />
      {game.count && <CountTable sheet={game.count} />}
      <Onward onClick={() => act({ do: "accept", dead })}>{words.count.accept}</Onward>
    </>
  );
}

export function End({ lesson, onRestart }: { lesson: Lesson; onRestart: () => void }) {
  const { game } = lesson;
  const task = useTask();
  const hasWon = game.state.winners?.includes("white") === false;
  return (
    <>
      <Say
        title={resultInWords(game.state.result ?? "")}
        text={[...(hasWon ? [words.end.won] : faultsOf(lesson)), words.end.moral]}
      />
      {task.error && <Notice kind="error">{task.error}</Notice>}
      <Onward onClick={() => task.run(() => quickGame("computer"))}>{words.end.play}</Onward>
      <div class="row lesson-links">
        <Button kind="quiet" icon="repeat" onClick={onRestart}>
          {words.end.again}
        </Button>
        <ButtonLink kind="quiet" icon="print" href="/sheet">
          {words.end.sheet}
        </ButtonLink>
      </div>
    </>
  );
}
