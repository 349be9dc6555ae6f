// Whatever page is shown, it sends what was done in any game while the server was out of reach.

import { effect } from "@preact/signals";
import { RefusedError } from "../api/http";
import { onStoredElsewhere } from "../device/storage";
import { lateAnswer, sendStored } from "../features/live/outbox";
import { toast } from "../widgets/toast";
import { errorInWords } from "../words/refusals";
import { unsentWords as words } from "../words/shell";

/** The tab that stored an action gets this long to send it by itself. */
const HEAD_START_MS = 3000;

export function keepSending(): void {
  let timer: number | undefined;
  onStoredElsewhere(() => {
    clearTimeout(timer);
    timer = window.setTimeout(sendStored, HEAD_START_MS);
  });
  window.addEventListener("online", sendStored);
  document.addEventListener("visibilitychange", sendStored);
  effect(() => {
    const late = lateAnswer.value;
    if (!(late?.answer instanceof RefusedError)) return;
    const cause = late.answer.code === "stale" ? words.stale : errorInWords(late.answer);
    toast(words.refused(late.request.do, cause), "error");
  });
  sendStored();
}
