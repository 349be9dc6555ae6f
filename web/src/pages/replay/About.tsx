import { byColor } from "../../api/colors";
import type { Color, Setup, State, Step } from "../../api/types";
import { RankingList } from "../../features/game/RankingList";
import { rankingsOf } from "../../features/game/rankings";
import { formatAmount } from "../../lib/amounts";
import { Notice } from "../../widgets/Notice";
import { boardInWords, colorNames, listInWords, playerName, resultInWords, ruleSetNames } from "../../words/common";
import { endingWords } from "../../words/fair-play";
import { aboutWords as words } from "../../words/replay";

export function playersOf(color: Color, { record }: Setup, { seats }: State): string {
  const team = seats
    .filter((seat) => seat.color === color)
    .map((seat) =>
      seat.changed_hands ? endingWords.withChangedHands(playerName(seat, seats)) : playerName(seat, seats),
    );
  return record?.names[color] ?? (listInWords(team) || colorNames[color]);
}

/** A record's own result in words, even if the referee has another. */
export function resultOf({ record, settings }: Setup, state: State): string | null {
  const result = record ? record.result : state.result;
  return result && resultInWords(result, settings.colors, state.winners);
}

export function About({ setup, state, steps }: { setup: Setup; state: State; steps: readonly Step[] }) {
  const { record, settings, geometry } = setup;
  const komi = byColor(settings.komi).filter(([, amount]) => amount !== "0");
  const facts: [string, string | null | undefined][] = [
    [words.title, record?.title],
    [words.event, record?.event],
    [words.date, record ? record.date : new Date(setup.created_at).toLocaleDateString()],
    [words.place, record?.place],
    [words.board, boardInWords(geometry.spec)],
    [words.rules, ruleSetNames[settings.rules]],
    [
      words.komi,
      listInWords(komi.map(([color, amount]) => words.komiOf(colorNames[color], formatAmount(amount)))) || "0",
    ],
    [words.handicap, settings.handicap > 1 ? words.stones(settings.handicap) : null],
    [words.result, resultOf(setup, state)],
  ];
  return (
    <>
      <dl class="replay-about">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt class="muted">{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <RankingList places={rankingsOf(setup, state, steps)} nameOf={(color) => playersOf(color, setup, state)} />
    </>
  );
}

export function Problems({ problems }: { problems: readonly string[] }) {
  if (problems.length === 0) return null;
  return (
    <Notice kind="warn">
      <details class="replay-problems">
        <summary>{words.problems(problems.length)}</summary>
        <ul class="plain-list" tabIndex={0}>
          {problems.map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
          <li>{words.asItStands}</li>
        </ul>
      </details>
    </Notice>
  );
}
