import { signal } from "@preact/signals";

interface Toast {
  text: string;
  kind: "info" | "error";
}

const MAX_TOASTS = 3;
const shown = signal<Toast[]>([]);

/** Shows and announces a few words for a moment, which in a hidden tab begins when it is shown. */
export function toast(text: string, kind: Toast["kind"] = "info"): void {
  const added = { text, kind };
  shown.value = [...shown.peek().filter((other) => other.text !== text), added].slice(-MAX_TOASTS);
  const readingMs = 3000 + 50 * text.length;
  const expire = () => setTimeout(() => (shown.value = shown.peek().filter((other) => other !== added)), readingMs);
  if (document.hidden) document.addEventListener("visibilitychange", expire, { once: true });
  else expire();
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map(({ text, kind }) => (
        <p key={text} class={`toast ${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
