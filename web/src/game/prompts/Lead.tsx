import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Situation } from "../situation";

interface Props {
  game: Situation;
  title: string;
  /** A button beside the title. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A prompt's title, and a line beneath it. A refusal takes that line's place, so that nothing moves. */
export function Lead({ game, title, action, children }: Props) {
  const complaint = game.session.complaint.value;
  // A new element is read out even if it says the same as the last.
  const said = useRef({ complaint, key: 0 });
  if (said.current.complaint !== complaint) said.current = { complaint, key: said.current.key + 1 };
  return (
    <div class="game-lead">
      <div>
        <h2>{title}</h2>
        {complaint ? (
          <p key={said.current.key} class="small game-complaint" role="alert">
            {complaint.text}
          </p>
        ) : (
          children && <div class="small muted">{children}</div>
        )}
      </div>
      {action}
    </div>
  );
}
