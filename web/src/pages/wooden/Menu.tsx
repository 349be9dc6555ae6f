import { useState } from "preact/hooks";
import type { Color } from "../../api/types";
import { SeatsDialog } from "../../features/invitations/SeatsDialog";
import { Button, ButtonLink } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { common } from "../../words/common";
import { woodenWords as words } from "../../words/wooden";
import { isPlaying, nameOfColor, type WoodenGame } from "./game";

/** All that is seldom needed, out of a thumb's way. */
export function Menu({ state, own, tap }: WoodenGame) {
  const [open, setOpen] = useState<"menu" | "seats" | { resigning: Color }>();
  const close = () => setOpen(undefined);
  const mayResign = state.phase === "finished" ? [] : own.filter((color) => isPlaying(color, state));
  const resign = (color: Color) => {
    close();
    tap({ color, action: { do: "resign" } });
  };
  return (
    <>
      <Button kind="quiet" icon="more" label={words.more} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={words.more} onClose={close}>
          <Button icon="phone" onClick={() => setOpen("seats")}>
            {words.seats}
          </Button>
          <ButtonLink icon="book" href="/sheet">
            {words.sheet}
          </ButtonLink>
          {mayResign.map((color) => (
            <Button key={color} kind="danger" icon="flag" onClick={() => setOpen({ resigning: color })}>
              {words.resign(nameOfColor(color, state))}
            </Button>
          ))}
        </Dialog>
      )}
      {open === "seats" && <SeatsDialog id={state.id} state={state} onClose={close} />}
      {typeof open === "object" && (
        <Dialog
          title={words.resignTitle(nameOfColor(open.resigning, state))}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{common.cancel}</Button>
              <Button kind="danger" onClick={() => resign(open.resigning)}>
                {words.confirmResign}
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
