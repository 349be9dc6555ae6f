import type { Color, SeatState } from "../../api/types";
import { ColorChip } from "../../ui/ColorChip";
import { Icon } from "../../ui/Icon";
import { colorNames, COLORS, playerName } from "../../words/common";
import { playerWords as words } from "../../words/game";
import { hasAccepted } from "../count/acceptance";
import { shown } from "../exact";
import { hasSeat } from "../seats";
import type { Situation } from "../situation";
import { Clock } from "./Clock";
import "./players.css";

export function Players({ game }: { game: Situation }) {
  return (
    <ul class="plain-list game-players" aria-label={words.players} data-colors={game.settings.colors}>
      {COLORS.slice(0, game.settings.colors).map((color) => (
        <PlayerCard key={color} game={game} color={color} />
      ))}
    </ul>
  );
}

function PlayerCard({ game, color }: { game: Situation; color: Color }) {
  const { session, state, view, held } = game;
  const control = session.setup.clock;
  const reading = state.clocks?.[color];
  const team = state.seats.filter((seat) => seat.color === color);
  const isWaited = state.to_act.includes(color) && state.started;
  const status = statusOf(game, color);
  return (
    <li class={`game-player ${isWaited ? "waited" : ""}`} data-color={color}>
      <div class="game-player-names">
        <ColorChip color={color} named />
        <div>
          {team.map((seat) => (
            <Name key={seat.player} game={game} seat={seat} inTeam={team.length > 1} />
          ))}
        </div>
      </div>
      {control && reading && (
        <Clock
          {...{ control, reading, view }}
          who={colorNames[color]}
          isOwn={held.some((own) => own.color === color)}
        />
      )}
      <p class="game-player-figures numeric">
        {figuresOf(game, color).map(([label, value]) => (
          <span key={label}>
            {label} <b>{value}</b>{" "}
          </span>
        ))}
      </p>
      {status && (
        <span class="game-player-status">
          {status.icon && <Icon name={status.icon} />} {status.text}
        </span>
      )}
    </li>
  );
}

function Name({
  game: { state, held, isShared },
  seat,
  inTeam,
}: {
  game: Situation;
  seat: SeatState;
  inTeam: boolean;
}) {
  const name = playerName(seat, state.seats);
  const isWaited = hasSeat(state.waiting_for, seat);
  return (
    <p
      class={`game-name ${seat.taken ? "" : "absent"} ${inTeam && !isWaited ? "resting" : ""}`}
      aria-current={isWaited}
    >
      <bdi title={name}>{seat.level !== null && seat.name === null ? words.computer : name}</bdi>
      {seat.level !== null && <small> {words.level(seat.level)}</small>}
      {!isShared && hasSeat(held, seat) && <small> {words.you}</small>}
      {!seat.taken && <small> {words.absent}</small>}
    </p>
  );
}

function statusOf({ state }: Situation, color: Color): { text: string; icon?: "lock" | "check" } | null {
  if (state.phase === "finished")
    return state.winners?.length === 1 && state.winners[0] === color ? { text: words.winner } : null;
  if (state.left?.includes(color)) return { text: words.out };
  if (state.phase === "bidding" && !state.to_act.includes(color)) return { text: words.hasBid, icon: "lock" };
  return hasAccepted(state, color) ? { text: words.accepts, icon: "check" } : null;
}

function figuresOf({ state, settings }: Situation, color: Color): [string, string][] {
  const [income = "0", komi = "0"] = [state.pass_income[color], settings.komi[color]];
  const figures: [string, string][] = [];
  if (settings.bidding !== "none" || income !== "0") figures.push([words.income, shown(income)]);
  // Among several colours a capture is nobody's gain, and only its owner's loss.
  if (settings.colors > 2) figures.push([words.lost, String(state.lost[color])]);
  else figures.push([words.captures, String(state.lost[color === "black" ? "white" : "black"])]);
  if (komi !== "0") figures.push([words.komi, shown(komi)]);
  return figures;
}
