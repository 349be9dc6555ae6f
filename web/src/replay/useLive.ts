import { useEffect, useMemo, useState } from "preact/hooks";
import { Refused } from "../api/http";
import { LiveGame, type Viewer } from "../api/live";
import { forgetToken } from "../device/keys";
import { toast } from "../ui/toast";
import { errorInWords } from "../words/common";

/** A game as one viewer sees it, while the component is shown. `failure` says why nothing more will come. */
export function useLive(id: string, viewer: Viewer) {
  const [failure, setFailure] = useState<string>();
  const live = useMemo(
    () =>
      new LiveGame(id, viewer, {
        onRefused: (refused) => toast(errorInWords(refused), "error"),
        onShutOut: (refusal, token) => {
          if (refusal.error === "token" && token !== undefined) forgetToken(id, token);
          else setFailure(errorInWords(new Refused(refusal, 404)));
        },
      }),
    [id, viewer.token],
  );
  useEffect(() => () => live.close(), [live]);
  return { live, view: live.view.value, failure };
}
