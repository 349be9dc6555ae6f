import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../../features/study/timeline/timeline";
import { formatAmount } from "../../lib/amounts";
import { ColorChip } from "../../widgets/ColorChip";
import { Icon } from "../../widgets/Icon";
import { colorNames } from "../../words/common";
import { roundWords } from "../../words/game-bids";
import { replayWords as words } from "../../words/replay";
import "./moves.css";

/** A record may have half a million moves, so only the pages around the present one are listed. */
const PAGE = 360;

interface Props {
  moves: readonly Move[];
  move: number;
  go: (move: number) => void;
}

export function MoveList({ moves, move, go }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[tabindex='0']");
    if (!box || !current) return;
    // scrollIntoView would move the whole page too, and the board out of sight.
    const { offsetTop: top, offsetHeight: height } = current;
    box.scrollTop = Math.min(top - height, Math.max(box.scrollTop, top + 2 * height - box.clientHeight));
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [move]);
  if (moves.length === 1) return <p class="small muted">{words.noMoves}</p>;
  const from = 1 + Math.max(0, Math.floor(move / PAGE) - 1) * PAGE;
  return (
    <ol ref={list} class="plain-list replay-moves numeric" aria-label={words.moves}>
      {moves.slice(from, from + 3 * PAGE).flatMap(({ color = "black", point = words.pass, opens }, index) => {
        const number = from + index;
        return [
          opens !== undefined && (
            <li key={-number} class="replay-opening">
              <Icon name="flame" /> {roundWords.temperature} {formatAmount(opens)}
            </li>
          ),
          <li key={number}>
            <button
              type="button"
              tabIndex={number === Math.max(move, 1) ? 0 : -1}
              aria-current={number === move ? "step" : undefined}
              aria-label={words.moveLabel(number, colorNames[color], point)}
              onClick={() => go(number)}
            >
              <span>{number}</span> <ColorChip color={color} /> <bdi>{point}</bdi>
            </button>
          </li>,
        ];
      })}
    </ol>
  );
}
