import "./replay.css";
import { useMemo, useState } from "preact/hooks";
import { SPECTATOR, type View } from "../api/live";
import type { Setup } from "../api/types";
import { Board } from "../board/Board";
import type { Scene } from "../board/model";
import { ButtonLink } from "../ui/Button";
import { Choices } from "../ui/Field";
import { Loading, Message } from "../ui/Message";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { boardInWords, COLORS, gameInWords, resultInWords } from "../words/common";
import { replayWords as words } from "../words/replay";
import { About, playersOf, Problems, resultOf } from "./About";
import { Actions } from "./Actions";
import { CountPanel } from "./CountPanel";
import { MoveList } from "./MoveList";
import { Standing } from "./Standing";
import { momentOf, movesOf } from "./timeline";
import { Transport } from "./Transport";
import { toggled, useCount } from "./useCount";
import { useLive } from "./useLive";
import { useStepper } from "./useStepper";

interface Props {
  id: string;
  setup: Setup;
  move?: number;
}

type Panel = "moves" | "count" | "about";

function Replay({ id, setup, move: asked, view: { state, steps }, isLost }: Props & { view: View; isLost: boolean }) {
  const { settings, geometry, record } = setup;
  const moves = useMemo(() => movesOf(steps), [steps]);
  const stepper = useStepper(id, asked, moves.length - 1);
  const { move } = stepper;
  const isLast = move === stepper.last;
  const stepsToMove = moves[move]?.steps ?? 0;
  const stepsShown = isLast ? steps.length : stepsToMove;
  const moment = useMemo(() => momentOf(setup.first_stones, steps, stepsShown), [steps, stepsShown]);
  const [panel, setPanel] = useState<Panel>("moves");
  const [showsNumbers, showNumbers] = useState(false);
  const isOver = setup.kind === "record" || state.phase === "finished";
  const count = useCount(id, isLast ? undefined : stepsShown, panel === "count");
  const { sheet } = count;
  const dead = sheet && (count.marked ?? sheet.dead);
  const scene = useMemo(
    (): Scene => ({
      stones: moment.stones,
      colors: settings.colors,
      lastMove: moment.lastMove,
      labels: showsNumbers ? moment.numbers : undefined,
      dead,
      territory: sheet?.territory,
      marks: { seki: sheet?.seki, mustFill: sheet?.must_fill },
    }),
    [moment, showsNumbers, sheet, dead],
  );
  const toggle = (point: string) => {
    const changed = dead && toggled(dead, point, moment.stones, geometry);
    if (changed?.length !== dead?.length) count.mark(changed);
  };

  const players = words.versus(COLORS.slice(0, settings.colors).map((color) => playersOf(color, setup, state)));
  const title = record?.title ?? record?.event ?? players;
  useTitle(words.tab(title, move));
  const result = resultOf(setup, state);
  const panels: Panel[] = isOver ? ["moves", "count", "about"] : ["moves", "about"];
  return (
    <div class="replay">
      <header class="replay-title">
        <h1>{title}</h1>
        <p class="small muted">
          {[gameInWords(settings), boardInWords(geometry.spec), result && resultInWords(result)]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </header>
      <div class="replay-board">
        <Board {...{ geometry, scene }} label={words.board(move)} onPoint={sheet && toggle} confirmTouch={false} />
      </div>
      <Transport {...stepper} />
      <div class="replay-side">
        {isLost && !isOver && <Notice kind="error">{words.lost}</Notice>}
        {!isOver && <p class="small muted">{words.live}</p>}
        <Problems problems={record?.problems ?? []} />
        <Standing {...{ setup, state, moment }} move={moves[move]} isQuiet={stepper.isPlaying} />
        <Choices
          label={words.panels}
          hideLabel
          options={panels.map((value) => ({ value, label: words[value] }))}
          value={panel}
          onChange={setPanel}
        />
        <div class="replay-panel">
          {panel === "moves" && <MoveList moves={moves} move={move} go={stepper.go} />}
          {panel === "count" && <CountPanel count={count} played={settings.rules} recorded={result} isLast={isLast} />}
          {panel === "about" && <About setup={setup} state={state} />}
        </div>
        <Actions {...{ id, move, isOver, showsNumbers, showNumbers }} steps={stepsToMove} />
      </div>
    </div>
  );
}

/** All is shown from the first count on, even if play resumes. */
const isRevealed = ({ state, steps }: View) =>
  state.phase === "finished" || steps.some(({ events }) => events.some(({ event }) => event === "counting"));

export default function ReplayPage(props: Props) {
  const { id, setup } = props;
  const { live, view, failure } = useLive(id, SPECTATOR);
  const isLost = live.isLost.value;
  if (failure) return <Message title={words.controls} text={failure} />;
  if (!view) return isLost ? <Message title={words.controls} text={words.lost} /> : <Loading />;
  if (setup.kind === "game" && setup.settings.visibility !== "open" && !isRevealed(view)) {
    return (
      <Message title={words.hiddenTitle} text={words.hidden}>
        <ButtonLink kind="primary" href={`/game/${id}`}>
          {words.toGame}
        </ButtonLink>
      </Message>
    );
  }
  return <Replay {...props} view={view} isLost={isLost} />;
}
