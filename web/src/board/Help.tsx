import { Dialog } from "../ui/Dialog";
import { board as words } from "../words/board";
import type { Controller } from "./Controller";
import { at } from "./lists";

export function Help({ board }: { board: Controller }) {
  const { geometry, cursor, stage, position } = board;
  const { arrows, name, choose, layers, last, stones, list, zoom, pan, reset, space } = words.keys;
  const rows = [
    arrows,
    name(at(geometry.names, cursor)),
    choose,
    ...((geometry.grid?.layers.length ?? 1) > 1 ? [layers] : []),
    ...[last, stones, list, zoom, pan, reset],
    ...(stage.hasSpace ? [space] : []),
  ];
  return (
    <Dialog title={words.help} onClose={() => (board.showsHelp.value = false)}>
      <p class="muted">
        {words.helpPointer} {position.shaped && words.helpShapes}
      </p>
      <dl class="board-keys">
        {rows.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
