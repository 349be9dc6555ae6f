import "./wooden.css";
import "./taps.css";
import "./count.css";
import { useRef } from "preact/hooks";
import { SPECTATOR } from "../api/live";
import type { Color, Setup } from "../api/types";
import { keysOf } from "../device/keys";
import { RoundHistory } from "../game/bids/RoundHistory";
import { onFirstClick } from "../game/clicks";
import { useTapGuard } from "../game/useTapGuard";
import { roundsOf } from "../game/bids/rounds";
import { useKeptFocus } from "../game/useKeptFocus";
import { PendingInvitations } from "../invite/PendingInvitations";
import { useLive } from "../replay/useLive";
import { Button } from "../ui/Button";
import { Loading, Message } from "../ui/Message";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { COLORS } from "../words/common";
import { roundWords } from "../words/game-bids";
import { woodenWords as words } from "../words/wooden";
import { Counting } from "./Counting";
import { Menu } from "./Menu";
import { Bidding, Result, Turn } from "./Phases";
import { hasJustOpened, Incomes, undoInWords, Weather } from "./Standing";
import type { Table, Tap } from "./table";
import { useWakeLock } from "./useWakeLock";

interface Props {
  id: string;
  setup: Setup;
}

function Wooden({ id, setup }: Props) {
  // All seats see the same but for their sealed bids, which are never shown. So one view serves a shared phone.
  const seats = keysOf(id).tokens.filter(({ you }) => you.role === "seat");
  const { live, view, failure } = useLive(id, seats[0] ? { token: seats[0].token, role: seats[0].you } : SPECTATOR);
  const { once, guard } = useTapGuard();
  useWakeLock(view !== null && view.state.phase !== "finished");
  if (failure) return <Message title={words.title} text={failure} />;
  if (!view) return live.isLost.value ? <Message title={words.title} text={words.lost} /> : <Loading />;

  const { state } = view;
  const tokenOf = (color: Color) => seats.find(({ you }) => you.role === "seat" && you.color === color)?.token;
  const own = COLORS.filter(tokenOf);
  const tap = (...taps: Tap[]) =>
    once(() => Promise.all(taps.map(({ color, action }) => live.act(action, tokenOf(color)))));
  const table: Table = { setup, state, own, tap };
  const rounds = roundsOf(view.steps);
  const isOver = state.phase === "finished";
  return (
    <div class="wooden">
      <div class="wooden-invitations">
        <PendingInvitations id={id} state={state} />
      </div>
      <div class={`wooden-table ${state.phase}`} {...guard}>
        <header class="wooden-bar">
          <h1>{isOver ? words.result : state.phase === "counting" ? words.counting : words.round(state.round ?? 1)}</h1>
          {own.length > 0 && (
            <Button
              icon="undo"
              disabled={!state.can_undo}
              onClick={onFirstClick(() => once(() => live.act({ do: "undo", seen: state.seq })))}
            >
              {words.undo}
            </Button>
          )}
          <Menu {...table} />
        </header>
        {live.isLost.value && <Notice kind="error">{words.lost}</Notice>}
        {own.length === 0 && !isOver && <Notice>{words.watching}</Notice>}
        {!isOver && <Incomes state={state} />}
        {!isOver && (
          <Weather view={view} round={rounds.at(-1)} bidding={setup.settings.bidding} undone={undoInWords(view, own)} />
        )}
        {state.phase === "bidding" && <Bidding {...table} />}
        {state.phase === "playing" && <Turn {...table} isFirst={hasJustOpened(view)} />}
        {state.phase === "counting" && <Counting {...table} />}
        {isOver && <Result {...table} steps={view.steps} />}
      </div>
      <section class="card stack wooden-rounds">
        <h2>{roundWords.history}</h2>
        <RoundHistory rounds={rounds} />
      </section>
    </div>
  );
}

export default function WoodenPage(props: Props) {
  useTitle(words.title);
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  return (
    <div ref={root}>
      <Wooden {...props} />
    </div>
  );
}
