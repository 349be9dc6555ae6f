import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { NameField } from "../../widgets/NameField";
import { home } from "../../words/home";

/** Asks for the name that the invitation will bear. */
export function InviteDialog({ onInvite, onClose }: { onInvite: () => void; onClose: () => void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    onInvite();
  };
  return (
    <Dialog title={home.inviteFriend} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameField hint={home.nameHint} autofocus />
        <Button kind="primary" large type="submit">
          {home.getLink}
        </Button>
      </form>
    </Dialog>
  );
}
