// Whatever page is shown, it sends what was done in any game while the server was out of reach.

import { effect } from "@preact/signals";
import { Refused } from "../api/http";
import { lateAnswer, sendStored } from "../api/live/outbox";
import { onStoredElsewhere } from "../device/storage";
import { toast } from "../ui/toast";
import { errorInWords } from "../words/common";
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
    if (!(late?.answer instanceof Refused)) return;
    const cause = late.answer.code === "stale" ? words.stale : errorInWords(late.answer);
    toast(words.refused(late.request.do, cause), "error");
  });
  sendStored();
}
