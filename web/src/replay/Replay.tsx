import "./replay.css";
import type { TargetedMouseEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../api/live";
import type { Setup } from "../api/types";
import { Board } from "../board/Board";
import type { Scene } from "../board/model";
import { doubtLabels } from "../game/count/DoubtQuestion";
import { useKeptFocus } from "../game/useKeptFocus";
import { Comments } from "../review/Comments";
import { ReviewPanel } from "../review/ReviewPanel";
import { useStudy } from "../review/useStudy";
import { Choices } from "../ui/Field";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { RegionPanel } from "../values/RegionPanel";
import { useRegion } from "../values/useRegion";
import { boardInWords, COLORS, gameInWords } from "../words/common";
import { replayWords as words } from "../words/replay";
import { About, playersOf, Problems, resultOf } from "./About";
import { Actions } from "./Actions";
import { Assumed, assumesRules } from "./Caveats";
import { CountPanel } from "./CountPanel";
import { MoveList } from "./MoveList";
import { Standing } from "./Standing";
import { useStepKeys } from "./stepKeys";
import { momentOf, movesOf } from "./timeline";
import { Transport } from "./Transport";
import { toggled, useCount } from "./useCount";
import { usePanel } from "./usePanel";
import { useStepper } from "./useStepper";

interface Props {
  id: string;
  setup: Setup;
  move?: number;
  view: View;
  isLost: boolean;
}

/** After a click on the board or on a tab, the arrows should still step through the game. */
function freeArrows({ target, currentTarget, detail: clicks }: TargetedMouseEvent<HTMLElement>): void {
  if (clicks === 0 || !(target instanceof Element) || !target.closest(".board-stage, .choices")) return;
  currentTarget.querySelector<HTMLElement>(".replay-panel")?.focus({ preventScroll: true });
}

export function Replay({ id, setup, move: asked, view: { state, steps }, isLost }: Props) {
  const { settings, geometry, record } = setup;
  const isOver = setup.kind === "record" || state.phase === "finished";
  const { panel, panels, setPanel } = usePanel(isOver);
  const moves = useMemo(() => movesOf(steps), [steps]);
  const stepper = useStepper(id, asked, moves.length - 1);
  const { move } = stepper;
  const isLast = move === stepper.last;
  const stepsToMove = moves[move]?.steps ?? 0;
  const stepsShown = isLast ? steps.length : stepsToMove;
  const moment = useMemo(() => momentOf(setup.first_stones, steps, stepsShown), [steps, stepsShown]);
  const [showsNumbers, showNumbers] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);

  const study = useStudy({ id, setup, steps, moves, stepper, panel, isOver });
  const { variation } = study;
  useStepKeys(variation.course ?? stepper);
  const stones = variation.scene?.stones ?? moment.stones;
  const position = variation.course ? variation.place : { steps: isLast ? undefined : stepsShown };
  const region = useRegion(id, position, stones, geometry, panel === "region");
  const count = useCount(id, isLast ? undefined : stepsShown, panel === "count");
  const { sheet } = count;
  const dead = sheet && (count.marked ?? sheet.dead);
  const isTrying = panel === "review" || (panel === "region" && region.tap === "play");
  const toPlay = isTrying ? variation.toPlay : undefined;
  const scene = useMemo(
    (): Scene => ({
      stones: moment.stones,
      colors: settings.colors,
      lastMove: moment.lastMove,
      labels: showsNumbers ? moment.numbers : doubtLabels(sheet?.doubtful),
      toPlay,
      dead,
      territory: sheet?.territory,
      marks: { seki: sheet?.seki, mustFill: sheet?.must_fill },
      ...variation.scene,
      ...study.overlay,
      ...region.overlay,
    }),
    [moment, showsNumbers, toPlay, sheet, dead, variation.scene, study.overlay, region.overlay],
  );
  const toggleDead = (point: string) => {
    const changed = dead && toggled(dead, point, moment.stones, geometry);
    if (changed?.length !== dead?.length) count.mark(changed);
  };
  const play = (point: string) => variation.act({ do: "play", point });
  const onPoint = isTrying ? play : panel === "region" ? region.toggle : sheet && toggleDead;

  const players = words.versus(COLORS.slice(0, settings.colors).map((color) => playersOf(color, setup, state)));
  const title = record?.title ?? record?.event ?? players;
  useTitle(words.tab(title, move));
  const result = resultOf(setup, state);
  const assumed = record?.assumed ?? [];
  return (
    <div ref={root} class={study.isOpen ? "replay studying" : "replay"} onClick={freeArrows}>
      <header class="replay-title">
        <h1>{title}</h1>
        <p class="small muted">
          {[gameInWords(settings), boardInWords(geometry.spec), result].filter(Boolean).join(" · ")}
        </p>
      </header>
      <div class="replay-board">
        <Board {...{ geometry, scene, onPoint }} label={words.board(move)} />
      </div>
      <Transport stepper={stepper} variation={variation.course} />
      <div class="replay-side">
        {isLost && !isOver && <Notice kind="error">{words.lost}</Notice>}
        {!isOver && <p class="small muted">{words.live}</p>}
        <Problems problems={record?.problems ?? []} />
        <Choices
          label={words.panels}
          hideLabel
          options={panels.map((value) => ({ value, label: words[value] }))}
          value={panel}
          onChange={setPanel}
        />
        {!study.isOpen && <Standing {...{ setup, state, moment }} move={moves[move]} isQuiet={stepper.isPlaying} />}
        {panel === "moves" && <Comments study={study} />}
        <div class="replay-panel" tabIndex={-1} data-holds-focus>
          {panel === "moves" && <MoveList moves={moves} move={move} go={stepper.go} />}
          {panel === "review" && <ReviewPanel study={study} />}
          {panel === "region" && <RegionPanel {...{ region, study }} />}
          {panel === "count" && (
            <CountPanel
              {...{ id, count, isLast }}
              stones={moment.stones}
              isAssumed={assumesRules(assumed)}
              played={settings.rules}
              recorded={result}
            />
          )}
          {panel === "about" && <About {...{ setup, state, steps }} />}
          {panel === "about" && <Assumed assumed={assumed} />}
        </div>
        {!study.isOpen && <Actions {...{ id, move, isOver, showsNumbers, showNumbers }} steps={stepsToMove} />}
      </div>
    </div>
  );
}
