import { useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../api/live";
import { Announcer } from "./Announcer";
import { roundsOf } from "./bids/rounds";
import { GameBoard } from "./GameBoard";
import { Heading } from "./Heading";
import { Panels } from "./panels/Panels";
import { Players } from "./players/Players";
import { Prompts } from "./prompts/Prompts";
import type { Session } from "./session";
import { situationOf } from "./situation";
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
  useKeptFocus(root);
  return (
    <div ref={root} class="game" data-phase={phase} data-can-move={game.canMove}>
      <div class="game-stage">
        <Heading game={game} />
        <Players game={game} />
        <GameBoard game={game} advice={adviser.shown} />
        <Prompts game={game} advice={adviser.shown} onImpatient={isGathering ? () => setImpatient(true) : null} />
      </div>
      <Tools game={game} adviser={adviser} />
      <Panels game={game} />
      <Announcer game={game} />
    </div>
  );
}
