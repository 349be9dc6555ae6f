import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { common } from "../words/common";

/** The address that is shown. */
export const address = signal(new URL(location.href));
const follow = () => (address.value = new URL(location.href));
window.addEventListener("popstate", follow);

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState(null, "", to);
  } else {
    history.pushState(null, "", to);
    window.scrollTo(0, 0);
  }
  follow();
}

/** Names the tab while the component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = common.tabTitle(title);
    return () => void (document.title = common.tabTitle(null));
  }, [title]);
}
