import type { Color } from "../api/types";
import { colorNames } from "../words/common";
import { StoneShape } from "./StoneShape";

/** A colour's stone, as large as the text around it. It is decoration unless `named`. */
export function ColorChip({ color, named }: { color: Color; named?: boolean }) {
  return (
    <span
      class={`color-chip ${color}`}
      style={{ "--chip": `var(--stone-${color})` }}
      {...(named ? { role: "img", "aria-label": colorNames[color] } : { "aria-hidden": true })}
    >
      {color !== "black" && color !== "white" && <StoneShape color={color} />}
    </span>
  );
}
