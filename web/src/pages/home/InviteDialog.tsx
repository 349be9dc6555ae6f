import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { NameField } from "../../widgets/NameField";
import { homeWords } from "../../words/home";

/** Asks for the name that the invitation will bear. */
export function InviteDialog({ onInvite, onClose }: { onInvite: () => void; onClose: () => void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onClose();
    onInvite();
  };
  return (
    <Dialog title={homeWords.inviteFriend} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameField hint={homeWords.nameHint} autofocus />
        <Button kind="primary" large type="submit">
          {homeWords.getLink}
        </Button>
      </form>
    </Dialog>
  );
}
