import { useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../api/live";
import { Announcer } from "./Announcer";
import { roundsOf } from "./bids/rounds";
import { GameBoard } from "./GameBoard";
import { Heading } from "./Heading";
import { Panels } from "./panels/Panels";
import { usePanels } from "./panels/usePanels";
import { Players } from "./players/Players";
import { Prompts } from "./prompts/Prompts";
import type { Session } from "./session";
import { situationOf, type Situation } from "./situation";
import { Tools } from "./Tools";
import { useAdvice } from "./useAdvice";
import { useKeptFocus } from "./useKeptFocus";
import "./game.css";

export function GameScreen({ session, view }: { session: Session; view: View }) {
  const root = useRef<HTMLDivElement>(null);
  const rounds = useMemo(() => roundsOf(view.steps), [view.steps]);
  const game = situationOf(session, view, rounds);
  const adviser = useAdvice(game);
  const [isImpatient, setImpatient] = useState(false);
  const { started, phase } = view.state;
  const isGathering = !started && !isImpatient && phase !== "finished" && view.steps.length === 0;
  const choice = usePanels(game);
  const [width, height] = session.setup.geometry.size;
  const style = { "--aspect": (width + 1) / (height + 1), "--reserve": `${reserveOf(game, isGathering)}rem` };
  useKeptFocus(root);
  return (
    <div ref={root} class="game" style={style} data-phase={phase} data-can-move={game.canMove}>
      <div class="game-stage">
        <Heading game={game} choice={choice} />
        <Players game={game} />
        <GameBoard game={game} advice={adviser.shown} />
      </div>
      <Prompts game={game} advice={adviser.shown} onImpatient={isGathering ? () => setImpatient(true) : null} />
      <Tools game={game} adviser={adviser} />
      <Panels game={game} choice={choice} />
      <Announcer game={game} />
    </div>
  );
}

/**
 * The room, in rem, that a phone's first screen keeps under the board for the thing to do. It stays the same through
 * the play, so that the board never moves under a finger.
 */
function reserveOf({ state, settings, isHidden }: Situation, isGathering: boolean): number {
  if (isGathering) return 21;
  if (state.phase === "finished" && state.count) return 18;
  // The first bid comes with the rules, and an empty board needs little looking at.
  if (state.phase === "bidding" && state.temperature === null) return 16.5;
  if (isHidden) return 12.5;
  const isPlainPlay = settings.bidding === "none" && !state.count && !state.disputes && state.phase !== "finished";
  return isPlainPlay ? 7 : 10.5;
}
