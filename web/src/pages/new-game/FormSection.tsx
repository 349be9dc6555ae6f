import type { ComponentChildren } from "preact";
import { newGameWords } from "../../words/new-game";

export function FormSection({
  name,
  children,
}: {
  name: keyof typeof newGameWords.sections;
  children: ComponentChildren;
}) {
  return (
    <section class="create-section stack" aria-labelledby={name}>
      <h2 id={name}>{newGameWords.sections[name]}</h2>
      {children}
    </section>
  );
}
