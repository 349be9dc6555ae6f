import { getServerInfo } from "../api/http";
import { standing } from "../features/player/player";
import { Link } from "../widgets/Link";
import { address } from "../widgets/navigation";
import { Notice } from "../widgets/Notice";
import { useLoaded } from "../widgets/useLoaded";
import { standingWords as words } from "../words/shell";

const STARTS_GAMES = /^\/(new|games|table|records|me)?\/*$/;
const SIGNS_IN = /^\/(link|welcome)\/*$/;

/** Says why this browser cannot play, before its owner has filled in a form. */
export function StandingNotice() {
  const { pathname } = address.value;
  const isOutside = standing.value === "stranger" || standing.value === "signed-out";
  const server = useLoaded(String(isOutside), async () => (isOutside ? getServerInfo() : undefined)).value;
  const isClosed = server?.invite_only === true && STARTS_GAMES.test(pathname);
  const isSignedOut = standing.value === "signed-out" && !SIGNS_IN.test(pathname);
  if (!isClosed && !isSignedOut && standing.value !== "banned") return null;
  return (
    <div class="shell-standing">
      <Notice kind="warn">
        {isSignedOut && `${words.signedOut} `}
        {isClosed && `${words.closed} `}
        {isOutside ? <Link href="/link">{words.signIn}</Link> : <Link href="/me">{words.banned}</Link>}
      </Notice>
    </div>
  );
}
