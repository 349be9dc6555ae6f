import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { callOffWords as words } from "../../words/fair-play";
import type { CurrentGame } from "./session/currentGame";

export function CallOffDialog({ game: { session }, onClose }: { game: CurrentGame; onClose: () => void }) {
  const callOff = () => {
    onClose();
    void session.act({ do: "call_off" });
  };
  const actions = (
    <>
      <Button onClick={onClose}>{words.keep}</Button>
      <Button kind="danger" onClick={callOff}>
        {words.confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} onClose={onClose} actions={actions}>
      <p>{words.explained}</p>
    </Dialog>
  );
}
