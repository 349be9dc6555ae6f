import "./graphs.css";
import { useMemo } from "preact/hooks";
import type { Color, Reading } from "../api/types";
import { exact, shown } from "../game/exact";
import { byColor } from "../game/seats";
import type { Course } from "../replay/useStepper";
import { ColorChip } from "../ui/ColorChip";
import { colorNames, COLORS } from "../words/common";
import { graphWords as words } from "../words/review";
import { estimated, largestMistakes, leaderOf } from "./findings";
import { Graph } from "./Graph";
import { areaOf, dotsOf, lineOf, type Sample, type Scale, scaleOf, sideOf, withoutSpikes } from "./plot";

interface Props {
  readings: readonly Reading[];
  /** That of the position on the board, which may be in a variation. */
  reading: Reading | undefined;
  course: Course;
}

/** A close game should look close. */
const LEAST_LEAD = 5;

const stoneOf = (color: Color) => ({ stroke: `var(--stone-${color})` });
const endsOf = ({ high, low }: Scale): [string, string] => [String(high), shown(String(low))];
/** The line of a colour that has left the game ends there. */
const leadsOf = (readings: readonly Reading[], color: Color) =>
  readings.flatMap(({ moves, lead }): Sample[] => (lead[color] === undefined ? [] : [[moves, lead[color]]]));

function leadInWords(reading: Reading | undefined): string {
  if (!reading) return words.unread;
  const [leader, lead] = leaderOf(reading);
  const all = byColor(reading.lead).map(([color, points]) => `${colorNames[color]} ${estimated(points)}`);
  return all.length > 2 ? all.join(", ") : words.leads(colorNames[leader], estimated(lead));
}

/** Two colours share one line, with Black's lead above 0 and White's below. More have a line each. */
function drawLead(readings: readonly Reading[], colors: number) {
  const isDuel = colors === 2;
  const lines = COLORS.slice(0, isDuel ? 1 : colors).map((color) => ({ color, leads: leadsOf(readings, color) }));
  const values = lines.flatMap(({ leads }) => leads.map(([, lead]) => lead));
  const scale = scaleOf(values, { below: LEAST_LEAD, above: LEAST_LEAD });
  const mistakes = largestMistakes(readings).map(({ moves, lead, played }): Sample => {
    const after = readings[moves + 1]?.lead ?? lead;
    return [moves + 1, after[isDuel ? "black" : played.color] ?? 0];
  });
  const shapes = (
    <>
      {lines.map(({ color, leads }) => (
        <g key={color}>
          {isDuel && <path class="review-area black" d={areaOf(sideOf(leads, 1), scale)} />}
          {isDuel && <path class="review-area white" d={areaOf(sideOf(leads, -1), scale)} />}
          <path class={isDuel ? "review-line" : "review-rim"} d={lineOf(leads, scale)} />
          {!isDuel && <path class="review-colored" style={stoneOf(color)} d={lineOf(leads, scale)} />}
        </g>
      ))}
      <path class="review-dot-rim" d={dotsOf(mistakes, scale)} />
      <path class="review-dot" d={dotsOf(mistakes, scale)} />
    </>
  );
  return { scale, shapes };
}

export function LeadGraph({ readings, reading, course, colors }: Props & { colors: number }) {
  const { scale, shapes } = useMemo(() => drawLead(readings, colors), [readings]);
  const end = (color: Color, size: number) => (
    <>
      {size} <ColorChip color={color} />
    </>
  );
  const chips = byColor(reading?.lead ?? {}).map(([color, lead]) => (
    <span key={color}>
      <ColorChip color={color} /> {estimated(lead)}
    </span>
  ));
  return (
    <Graph
      {...{ scale, course }}
      name={words.lead}
      told={leadInWords(reading)}
      readout={chips.length > 2 ? chips : undefined}
      ends={colors === 2 ? [end("black", scale.high), end("white", -scale.low)] : endsOf(scale)}
    >
      {shapes}
    </Graph>
  );
}

/** Under bidding it also has the bids, and what a pass earned. */
function drawTemperature(readings: readonly Reading[]) {
  const heats = readings.map(({ moves, temperature }): Sample => [moves, temperature]);
  const passes = readings.flatMap(({ moves, played }) => {
    const earned = played?.pass_value;
    return earned ? [moves, moves + 1].map((move): Sample => [move, exact(earned).valueOf()]) : [];
  });
  const bids = readings.flatMap(({ moves, bids }) =>
    byColor(bids).map(([color, bid]) => ({ color, sample: [moves, exact(bid).valueOf()] satisfies Sample })),
  );
  const paid = [...passes, ...bids.map(({ sample }) => sample)].map(([, value]) => value);
  const values = [...withoutSpikes(readings.map(({ temperature }) => temperature)), ...paid];
  const scale = scaleOf(values, { below: 0, above: 1 });
  const shapes = (
    <>
      <path class="review-area hot" d={areaOf(heats, scale)} />
      <path class="review-line hot" d={lineOf(heats, scale)} />
      <path class="review-line paid" d={lineOf(passes, scale)} />
      {bids.map(({ color, sample }, index) => (
        <g key={index}>
          <path class="review-dot-rim bid" d={dotsOf([sample], scale)} />
          <path class="review-dot" style={stoneOf(color)} d={dotsOf([sample], scale)} />
        </g>
      ))}
    </>
  );
  return { scale, shapes };
}

export function TemperatureGraph({ readings, reading, course }: Props) {
  const { scale, shapes } = useMemo(() => drawTemperature(readings), [readings]);
  const told = reading ? estimated(reading.temperature) : words.unread;
  return (
    <Graph {...{ scale, course, told }} name={words.temperature} ends={endsOf(scale)}>
      {shapes}
    </Graph>
  );
}
