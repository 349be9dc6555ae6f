import { useState } from "preact/hooks";
import { boardWords as words } from "../words/board";
import type { BoardController } from "./BoardController";
import { pointNamed } from "./model/position";
import { describeStones } from "./speech";

/** The board for a screen reader on a phone, which has no arrows. With keys it is not needed, and is no tab stop. */
export function PointForm({ board }: { board: BoardController }) {
  const [name, setName] = useState("");
  const withPoint = (use: (point: number) => void) => {
    // Dictation puts a space between letter and number.
    const point = pointNamed(board.geometry, name.replace(/\s/g, ""));
    if (point === undefined) board.say(words.noSuchPoint(name));
    else use(point);
  };
  const choose = (point: number) => {
    setName("");
    board.choose(point);
  };
  const actions = {
    [words.form.describe]: () => withPoint((point) => board.moveCursor(point)),
    [words.form.choose]: () => withPoint(choose),
    [words.form.list]: () => board.say(describeStones(board.geometry, board.position)),
  };
  return (
    <div class="visually-hidden">
      <input
        aria-label={words.form.point}
        tabIndex={-1}
        autocomplete="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {Object.entries(actions).map(([label, act]) => (
        <button key={label} type="button" tabIndex={-1} onClick={act}>
          {label}
        </button>
      ))}
    </div>
  );
}
