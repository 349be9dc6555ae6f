import type { ComponentChildren } from "preact";
import { common } from "../words/common";
import { useTitle } from "./navigation";

/** A page that has only one thing to say. Its children are the ways onward. */
export function Message({ title, text, children }: { title: string; text: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page narrow stack shell-message">
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

export function Loading() {
  return (
    <p class="loading" role="status">
      {common.loading}
    </p>
  );
}
