import "./create.css";
import "./fields.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Color, NewGame, Setup } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { preferences } from "../device/preferences";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { useEntryState } from "../ui/useEntryState";
import { useTask } from "../ui/useTask";
import { gameInWords } from "../words/common";
import { create as words } from "../words/create";
import { isClockReadable, timeControlOf, USUAL_CLOCK } from "./clock";
import { ClockFields } from "./ClockFields";
import { Facts } from "./Facts";
import { showFaultyField } from "./faultyField";
import { SeatFields } from "./SeatFields";
import { allowances, seatingRequest, type Table, USUAL_SEATING } from "./seating";
import { Section } from "./Section";
import { startGame } from "./start";

interface Props {
  title: string;
  intro: string;
  /** The settings, or the game to go on from. */
  request: NewGame;
  table: Table;
  /** The game to show. */
  setup: Setup | undefined;
  /** Words in its place, while there is none. */
  placeholder?: string | undefined;
  /** Why the server would not start it. */
  refusal?: string | undefined;
  onTeamSize?: (color: Color, size: number) => void;
  /** The field for the number of colours. */
  colors?: ComponentChildren;
  /** The sections between the players and the clock. */
  children?: ComponentChildren;
}

/** What every new game needs: seats, a clock, a picture, and the button. */
export function Layout(props: Props) {
  const { title, intro, request, table, setup, placeholder, refusal, onTeamSize, colors, children } = props;
  useTitle(title);
  const [seating, setSeating] = useEntryState("seating", USUAL_SEATING);
  const [clock, setClock] = useEntryState("clock", USUAL_CLOCK);
  const form = useRef<HTMLFormElement>(null);
  const task = useTask();
  const allowed = allowances(seating, table);
  const scene = useMemo(() => ({ stones: setup?.first_stones ?? {}, colors: setup?.settings.colors }), [setup]);
  const game = { ...request, ...seatingRequest(seating, table, preferences.value.name), clock: timeControlOf(clock) };
  const [tried, setTried] = useState<string>();
  // A failed start is spoken of only until something is changed.
  const fault = refusal ?? (task.error && tried === JSON.stringify(game) ? task.error : undefined);

  const submit = (event: Event) => {
    event.preventDefault();
    if (!isClockReadable(clock) || (request.board ?? request.from) === undefined) {
      form.current?.querySelector<HTMLElement>("[aria-invalid=true], [type=file]")?.focus();
      return;
    }
    setTried(JSON.stringify(game));
    task.run(() =>
      startGame(game).catch((error: unknown) => {
        showFaultyField(error, form.current);
        throw error;
      }),
    );
  };

  return (
    <form ref={form} class="page create" onSubmit={submit} noValidate>
      <div class="create-title">
        <h1>{title}</h1>
        <p class="muted">{intro}</p>
      </div>
      <div class="create-fields">
        <Section name="players">
          {colors}
          <SeatFields table={table} seating={seating} onChange={setSeating} onTeamSize={onTeamSize} />
        </Section>
        {children}
        <Section name="clock">
          <ClockFields clock={clock} onChange={setClock} />
        </Section>
      </div>
      <div class="create-side">
        <section class={refusal ? "create-preview stale" : "create-preview"} aria-label={words.preview}>
          <div class="create-picture">
            {setup && <BoardPicture geometry={setup.geometry} scene={scene} label={words.picture} />}
            {placeholder && <p class="create-placeholder muted small">{placeholder}</p>}
          </div>
          {setup && (
            <div class="stack">
              <h2>{gameInWords(setup.settings)}</h2>
              <Facts
                setup={{ ...setup, clock: timeControlOf(clock) ?? null, hints: allowed.hints && seating.hints }}
                hasReferee={allowed.referee && seating.referee}
              />
            </div>
          )}
        </section>
        <div class="create-start">
          {fault && <Notice kind="error">{fault}</Notice>}
          <div class="create-glimpse">{setup && <BoardPicture geometry={setup.geometry} scene={scene} />}</div>
          <Button type="submit" kind="primary" large aria-busy={task.isBusy}>
            {words.start}
          </Button>
        </div>
      </div>
    </form>
  );
}
