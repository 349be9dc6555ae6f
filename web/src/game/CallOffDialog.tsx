import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { callOffWords as words } from "../words/fair-play";
import type { Situation } from "./situation";

export function CallOffDialog({ game: { session }, onClose }: { game: Situation; onClose: () => void }) {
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
