import type { ComponentChildren } from "preact";
import type { Color } from "../api/types";
import { curtainWords as words } from "../words/game-bids";
import { Button } from "./Button";
import { onFirstClick } from "./clicks";
import { ColorChip } from "./ColorChip";
import "./curtain.css";

interface Props {
  color: Color;
  /** Who is to take the device. */
  name: string;
  onReady: () => void;
  /** What everybody may hear meanwhile. */
  children?: ComponentChildren;
}

/** Stands in the place of a secret while the device changes hands. Render it instead of the secret, not over it. */
export function Curtain({ color, name, onReady, children }: Props) {
  return (
    <div class="curtain">
      <h2>
        <ColorChip color={color} /> {words.handTo(name)}
      </h2>
      {children}
      <p class="small muted">{words.lookAway}</p>
      <Button kind="primary" large icon="eye" data-takes-focus onClick={onFirstClick(onReady)}>
        {words.ready(name)}
      </Button>
    </div>
  );
}
