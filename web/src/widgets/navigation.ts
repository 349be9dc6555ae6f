import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The address that is shown. */
export const address = signal(new URL(location.href));
const follow = () => (address.value = new URL(location.href));
window.addEventListener("popstate", follow);

let shouldLoadAfresh = () => false;

/** From now on, going to another page loads the client again, whenever `isSafe` allows it. */
export function loadPagesAfresh(isSafe: () => boolean): void {
  shouldLoadAfresh = isSafe;
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState(null, "", to);
  } else if (shouldLoadAfresh()) {
    location.assign(to);
    return;
  } else {
    history.pushState(null, "", to);
    window.scrollTo(0, 0);
  }
  follow();
}

export const pageTitle = signal<string | null>(null);

/** Names the tab while the component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    pageTitle.value = title;
    return () => void (pageTitle.value = null);
  }, [title]);
}
