import { useId, useRef, useState } from "preact/hooks";
import { panelWords as words } from "../../words/game";
import { RoundHistory } from "../bids/RoundHistory";
import { hasSeat, seatOf } from "../seats";
import type { Situation } from "../situation";
import { Chat } from "./Chat";
import { Moves } from "./Moves";
import { RulesInForce } from "./RulesInForce";
import "./panels.css";

type Panel = keyof typeof words.tabs;

function panelsOf({ settings, isHidden }: Situation): Panel[] {
  // In blind and one-colour play a list of the moves would do the remembering.
  const hasMoves = !isHidden || settings.visibility === "phantom";
  return [
    ...(settings.bidding === "none" ? [] : ["rounds" as const]),
    ...(hasMoves ? ["moves" as const] : []),
    "chat",
    "rules",
  ];
}

export function Panels({ game }: { game: Situation }) {
  const { view, held } = game;
  const id = useId();
  const panels = panelsOf(game);
  const hasCompany = game.state.seats.some((seat) => seat.kind !== "computer" && !hasSeat(held, seat));
  const [chosen, choose] = useState<Panel>(hasCompany && !panels.includes("rounds") ? "chat" : (panels[0] ?? "chat"));
  const heard = view.notes.filter((note) => note.note === "chat" && !hasSeat(held, seatOf(note.by))).length;
  const read = useRef(heard);
  if (chosen === "chat") read.current = heard;
  const unread = heard - read.current;

  const moveByKey = (event: KeyboardEvent) => {
    const at = panels.indexOf(chosen);
    const places: Partial<Record<string, number>> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const place = places[event.key];
    const next = place === undefined ? undefined : panels.at(place % panels.length);
    if (!next) return;
    event.preventDefault();
    choose(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div class="game-panels">
      <div role="tablist" aria-label={words.label} onKeyDown={moveByKey}>
        {panels.map((panel) => (
          <button
            key={panel}
            id={`${id}-${panel}`}
            type="button"
            role="tab"
            aria-selected={panel === chosen}
            aria-controls={id}
            tabIndex={panel === chosen ? 0 : -1}
            onClick={() => choose(panel)}
          >
            {words.tabs[panel]}
            {panel === "chat" && unread > 0 && (
              <span class="game-unread">
                {unread}
                <span class="visually-hidden"> {words.unread}</span>
              </span>
            )}
          </button>
        ))}
      </div>
      <div key={chosen} id={id} class="game-panel" role="tabpanel" aria-labelledby={`${id}-${chosen}`} tabIndex={0}>
        {chosen === "rounds" && <RoundHistory rounds={game.rounds} />}
        {chosen === "moves" && <Moves game={game} />}
        {chosen === "chat" && <Chat game={game} />}
        {chosen === "rules" && <RulesInForce setup={game.session.setup} />}
      </div>
    </div>
  );
}
