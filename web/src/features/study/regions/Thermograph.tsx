import type { RegionValue } from "../../../api/types";
import { formatFraction } from "../../../lib/amounts";
import { colorNames } from "../../../words/common";
import { thermographWords as words } from "../../../words/regions";
import { FRAME, thermographLayoutOf } from "./thermographLayout";

export function Thermograph({ region }: { region: RegionValue }) {
  const { walls, peak, labelled, ticks } = thermographLayoutOf(region);
  const valueText = walls.map(({ color, corners }) =>
    words.wall(
      colorNames[color],
      corners.map(({ score, temperature }) => words.corner(formatFraction(score), formatFraction(temperature))),
    ),
  );
  const [left = [], right = []] = walls.map(({ corners }) => corners.map(({ x, y }) => `${x},${y}`));
  return (
    <figure class="thermograph">
      <svg
        viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
        role="img"
        aria-label={[
          words.name,
          ...valueText,
          words.mast(formatFraction(region.mean), formatFraction(region.temperature)),
        ].join(" ")}
      >
        <polygon class="thermograph-inside" points={[...left, ...right.toReversed()].join(" ")} />
        {ticks.map(({ temperature, y }) => (
          <g key={temperature} class={temperature === region.temperature ? "hot" : undefined}>
            <path class="thermograph-level" d={`M${FRAME.left} ${y}H${FRAME.right}`} />
            <text x={FRAME.left - 6} y={y + 4} text-anchor="end">
              {formatFraction(temperature)}
            </text>
          </g>
        ))}
        <path class="thermograph-axis" d={`M${FRAME.left} ${FRAME.top}V${FRAME.bottom}H${FRAME.right}`} />
        {walls.map(({ color, path }) => (
          <path key={color} class="thermograph-wall" d={path} />
        ))}
        <path class="thermograph-mast" d={`M${peak.x} ${peak.y}V${FRAME.top}`} />
        {labelled.map(({ color, score, x, y }) => (
          <g key={`${color} ${y}`} class="thermograph-corner">
            <circle cx={x} cy={y} r={4.5} class={color} />
            <text x={x + (color === "black" ? -8 : 8)} y={y - 5} text-anchor={color === "black" ? "end" : "start"}>
              {formatFraction(score)}
            </text>
          </g>
        ))}
        <g class="thermograph-corner hot">
          <circle cx={peak.x} cy={peak.y} r={4} />
          <text x={peak.x + 8} y={peak.y - 7}>
            {formatFraction(region.mean)}
          </text>
        </g>
        <text x={2} y={12}>
          {words.up}
        </text>
        <text x={FRAME.left} y={FRAME.height - 4}>
          {words.left}
        </text>
        <text x={FRAME.right} y={FRAME.height - 4} text-anchor="end">
          {words.right}
        </text>
      </svg>
      <figcaption class="small muted">{words.caption}</figcaption>
    </figure>
  );
}
