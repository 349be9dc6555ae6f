import { useMemo, useState } from "preact/hooks";
import type { Setup, State } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { Facts } from "../create/Facts";
import { seatKey } from "../create/seating";
import { preferences } from "../device/preferences";
import { Button, ButtonLink } from "../ui/Button";
import { ColorChip } from "../ui/ColorChip";
import { Choices } from "../ui/Field";
import { NameField } from "../ui/NameField";
import { navigate, useTitle } from "../ui/navigation";
import { Notice } from "../ui/Notice";
import { useTask } from "../ui/useTask";
import { gameInWords, playerName, seatLabel } from "../words/common";
import { join as words } from "../words/join";
import { claimAll } from "./claim";

interface Props {
  id: string;
  codes: string[];
  setup: Setup;
  state: State;
  onRefused: () => void;
}

function Game({ setup, state }: Pick<Props, "setup" | "state">) {
  const scene = useMemo(() => ({ stones: state.stones, colors: setup.settings.colors }), [setup, state]);
  return (
    <div class="join-game">
      <div class="join-picture">
        <BoardPicture geometry={setup.geometry} scene={scene} label={words.picture} />
      </div>
      <div class="stack">
        <h2>{gameInWords(setup.settings)}</h2>
        <ul class="plain-list join-players" aria-label={words.players}>
          {state.seats.map((seat) => (
            <li key={seatKey(seat)} class={seat.taken ? undefined : "muted"}>
              <ColorChip color={seat.color} named /> {seat.taken ? playerName(seat, state.seats) : words.emptySeat}
            </li>
          ))}
        </ul>
      </div>
      <Facts setup={setup} hasReferee={state.has_referee} />
    </div>
  );
}

export function JoinForm({ id, codes, setup, state, onRefused }: Props) {
  const task = useTask();
  const [chosen, choose] = useState("");
  const open = codes.length > 0 ? [] : state.seats.filter(({ taken, kind }) => !taken && kind === "open");
  const seat = open.find((other) => seatKey(other) === chosen) ?? open[0];
  // A code does not say what it is for. Seats that move keep their names.
  const isMove = codes.length > 1 || state.seats.every(({ taken }) => taken);
  const host = state.seats.find(({ kind, name }) => kind === "own" && name !== null)?.name ?? undefined;
  const title = isMove ? words.moved : seat ? words.open : words.invited(host);
  useTitle(title);

  const submit = (event: Event) => {
    event.preventDefault();
    const name = isMove ? undefined : preferences.peek().name.trim() || undefined;
    task.run(async () => {
      const isSeated = await claimAll(id, codes, { name, seat: seat && { color: seat.color, player: seat.player } });
      if (isSeated) navigate(`/game/${id}`, { replace: true });
      else onRefused();
    });
  };

  return (
    <div class="page narrow stack join">
      <h1>{title}</h1>
      <form class="card stack" onSubmit={submit}>
        <Game setup={setup} state={state} />
        {!isMove && setup.settings.bidding === "spight" && <Notice>{words.bidGo}</Notice>}
        {isMove && codes.length === 1 && <p class="muted">{words.movedText}</p>}
        {seat && open.length > 1 && (
          <Choices
            label={words.seat}
            options={open.map((other) => ({ value: seatKey(other), label: seatLabel(other, state.seats) }))}
            value={seatKey(seat)}
            onChange={choose}
          />
        )}
        {!isMove && <NameField />}
        {task.error && <Notice kind="error">{task.error}</Notice>}
        <div class="row join-actions">
          <Button type="submit" kind="primary" large aria-busy={task.isBusy}>
            {isMove ? words.continue : words.accept}
          </Button>
          <ButtonLink kind="quiet" large href={`/game/${id}`}>
            {words.watch}
          </ButtonLink>
        </div>
      </form>
    </div>
  );
}
