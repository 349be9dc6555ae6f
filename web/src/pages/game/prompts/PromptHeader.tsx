import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { CurrentGame } from "../session/currentGame";

interface Props {
  game: CurrentGame;
  title: string;
  /** A button beside the title. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A prompt's title, and a line beneath it. A refusal takes that line's place, so that nothing moves. */
export function PromptHeader({ game, title, action, children }: Props) {
  const shownError = game.session.shownError.value;
  // A new element is read out even if it says the same as the last.
  const said = useRef({ shownError, key: 0 });
  if (said.current.shownError !== shownError) said.current = { shownError, key: said.current.key + 1 };
  return (
    <div class="game-prompt-header">
      <div>
        <h2>{title}</h2>
        {shownError ? (
          <p key={said.current.key} class="small game-error" role="alert">
            {shownError.text}
          </p>
        ) : (
          children && <div class="small muted">{children}</div>
        )}
      </div>
      {action}
    </div>
  );
}
