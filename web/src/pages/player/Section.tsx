import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export function Section({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p class="muted small">{text}</p>
      </div>
      {children}
    </section>
  );
}
