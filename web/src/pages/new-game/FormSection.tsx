import type { ComponentChildren } from "preact";
import { create } from "../../words/new-game";

export function FormSection({ name, children }: { name: keyof typeof create.sections; children: ComponentChildren }) {
  return (
    <section class="create-section stack" aria-labelledby={name}>
      <h2 id={name}>{create.sections[name]}</h2>
      {children}
    </section>
  );
}
