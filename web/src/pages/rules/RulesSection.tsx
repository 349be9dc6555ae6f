import type { ComponentChildren } from "preact";

interface Props {
  id: string;
  words: { title: string; lead: string };
  children: ComponentChildren;
}

export function RulesSection({ id, words, children }: Props) {
  return (
    <section class="stack" aria-labelledby={id}>
      <header class="rules-intro">
        <h2 id={id}>{words.title}</h2>
        <p class="muted">{words.lead}</p>
      </header>
      {children}
    </section>
  );
}

/** A table that scrolls sideways where it must, by keyboard too. */
export function WideTable({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="rules-scroll" role="group" aria-label={label} tabIndex={0}>
      <table class="rules-table numeric" aria-label={label}>
        {children}
      </table>
    </div>
  );
}
