import { useLayoutEffect, useRef } from "preact/hooks";
import { getServerInfo } from "../../api/http";
import { copyText } from "../../device/clipboard";
import { shareableLink } from "../../features/invitations/links";
import { Button } from "../../widgets/Button";
import { address } from "../../widgets/navigation";
import { toast } from "../../widgets/toast";
import { showInAddressBar } from "../../widgets/useHistoryState";
import { useLoaded } from "../../widgets/useLoaded";
import { newGameWords as words } from "../../words/new-game";

/** Keeps the form's link in the address bar once it has changed, and offers it where an installed app has no bar. */
export function SettingsLink({ path }: { path: string }) {
  const untouched = useRef<string | null>(path);
  const server = useLoaded("", getServerInfo).value;
  useLayoutEffect(() => {
    if (path === untouched.current) return;
    untouched.current = null;
    showInAddressBar(path);
  }, [path, address.value]);
  const copy = async () => {
    showInAddressBar(path);
    toast((await copyText(shareableLink(path, server, location.origin).url)) ? words.copied : words.copyByHand);
  };
  return (
    <Button kind="quiet" icon="link" class="create-link" onClick={() => void copy()}>
      {words.copyLink}
    </Button>
  );
}
