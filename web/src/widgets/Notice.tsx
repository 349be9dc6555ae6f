import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

/** A remark that stays in its place. An error is announced to screen readers. */
export function Notice({ kind = "info", children }: { kind?: "info" | "warn" | "error"; children: ComponentChildren }) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <Icon name={kind === "info" ? "info" : "alert"} />
      <div>{children}</div>
    </div>
  );
}
