import { allowanceWords } from "../../words/fair-play";
import { promptWords as words } from "../../words/game-prompts";
import { Curtain } from "../Curtain";
import { nameOf, type Situation } from "../situation";
import type { ShownAdvice } from "../useAdvice";
import { AdviceLine } from "./AdviceLine";
import { BidPrompt, stopReason } from "./BidPrompt";
import { CountPrompt } from "./CountPrompt";
import { GatherPrompt } from "./GatherPrompt";
import { Latest } from "./Latest";
import { Lead } from "./Lead";
import { PlayPrompt } from "./PlayPrompt";
import { Remarks } from "./Remarks";
import { Requests } from "./Requests";
import { ResultPrompt } from "./ResultPrompt";
import { Timers } from "./Timers";
import "./prompts.css";

interface Props {
  game: Situation;
  advice: ShownAdvice | null;
  /** While the players gather, the way to begin without them. */
  onImpatient: (() => void) | null;
}

/** The thing to do now. */
export function Prompts({ game, advice, onImpatient }: Props) {
  const isCalled = game.isWaitedFor && !onImpatient;
  return (
    <section
      class={isCalled ? "game-prompt called" : "game-prompt"}
      aria-label={words.region}
      tabIndex={0}
      data-holds-focus
    >
      <Requests game={game} />
      <Timers game={game} />
      {onImpatient ? <GatherPrompt game={game} onImpatient={onImpatient} /> : <PhasePrompt game={game} />}
      {advice && <AdviceLine game={game} shown={advice} />}
      <Remarks game={game} isGathering={!!onImpatient} />
    </section>
  );
}

function PhasePrompt({ game }: { game: Situation }) {
  const { session, state } = game;
  if (state.allowance?.expired) {
    return (
      <Lead game={game} title={allowanceWords.expiredTitle}>
        {allowanceWords.expired}
      </Lead>
    );
  }
  const curtain = session.curtain.value;
  if (curtain) {
    const reason = state.phase === "bidding" && stopReason(game);
    const name = nameOf(curtain, state);
    return (
      <Curtain key={curtain.token} color={curtain.color} name={name} onReady={() => session.liftCurtain()}>
        {reason ? <p class="small">{reason}</p> : <Latest game={game} />}
      </Curtain>
    );
  }
  switch (state.phase) {
    case "bidding":
      return <BidPrompt game={game} />;
    case "handicap":
    case "playing":
      return <PlayPrompt game={game} />;
    case "counting":
      return <CountPrompt game={game} />;
    case "finished":
      return <ResultPrompt game={game} />;
  }
}
