import { useEffect, useState } from "preact/hooks";
import { createDeviceLink, getDevices } from "../../api/player";
import type { DeviceLink, DeviceList } from "../../api/types";
import { InvitationCard } from "../../features/invitations/InvitationCard";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { Loading } from "../../widgets/Message";
import { Notice } from "../../widgets/Notice";
import { useLoaded } from "../../widgets/useLoaded";
import { usePolled } from "../../widgets/usePolled";
import { deviceWords as words } from "../../words/player";
import { errorInWords } from "../../words/refusals";

const POLL_MS = 2000;
/** Counted here, since this device's clock may disagree with the server's `expires_at`. */
const LINK_LIFE_MS = 600_000;

interface OfferProps {
  link: DeviceLink;
  earlier: DeviceList["devices"];
  onRenew: () => void;
}

function Offer({ link, earlier, onRenew }: OfferProps) {
  const devices = usePolled(getDevices, POLL_MS).value;
  const [hasExpired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), LINK_LIFE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (devices?.some(({ id }) => earlier.every((known) => known.id !== id))) return <p role="status">{words.added}</p>;
  if (hasExpired) {
    return (
      <>
        <p role="status">{words.expired}</p>
        <Button onClick={onRenew}>{words.again}</Button>
      </>
    );
  }
  return (
    <>
      <InvitationCard url={link.url} title={words.linkTitle} hint={words.linkHint} />
      <p class="muted small">{words.byHand}</p>
      <code class="player-code">{link.code}</code>
    </>
  );
}

export function AddDeviceDialog({ onClose }: { onClose: () => void }) {
  const { value, error, reload } = useLoaded("", () => Promise.all([createDeviceLink(), getDevices()]));
  return (
    <Dialog title={words.add} onClose={onClose}>
      {error !== undefined && <Notice kind="error">{errorInWords(error)}</Notice>}
      {value ? (
        <Offer key={value[0].code} link={value[0]} earlier={value[1]} onRenew={reload} />
      ) : (
        !error && <Loading />
      )}
    </Dialog>
  );
}
