import type { ComponentChildren, HTMLAttributes } from "preact";
import { navigate } from "./navigation";

export interface LinkProps extends Pick<HTMLAttributes, "aria-current" | "aria-label" | "aria-describedby" | "title"> {
  href: string;
  class?: string;
  children?: ComponentChildren;
}

/** A link to another page of the client. */
export function Link(props: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  };
  return <a {...props} onClick={follow} />;
}
