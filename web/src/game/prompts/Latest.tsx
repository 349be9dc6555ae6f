import { colorNames } from "../../words/common";
import { promptWords as words } from "../../words/game-prompts";
import { describeStep } from "../describe";
import { byColor } from "../seats";
import { moverOf, type Situation } from "../situation";

/** In hidden play, what the referee announced of each colour's last turn. */
export function Latest({ game }: { game: Situation }) {
  const lines = game.isHidden ? announcements(game) : [];
  if (lines.length === 0) return null;
  return (
    <ul class="plain-list game-latest" aria-label={words.latest}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

function announcements({ view, state, settings }: Situation): string[] {
  const moves = view.steps.filter(moverOf);
  const setup = byColor(moves.length < settings.colors ? (state.announced ?? {}) : {})
    .filter(([, points]) => points.length > 0)
    .map(([color, points]) => words.beginsWith(colorNames[color], points));
  const turns = moves.slice(-settings.colors).map((step) => {
    const events = step.events.filter(({ event }) => ["play", "pass", "atari"].includes(event));
    return describeStep({ ...step, events }, { everyCapture: true });
  });
  return [...setup, ...turns];
}
