import type { Color, Seat } from "../../api/types";
import { preferences, setPreferences } from "../../device/preferences";
import {
  availableOptions,
  choiceAt,
  MAX_TEAM,
  type SeatChoice,
  type Seating,
  seatKey,
  seatsOf,
  type TeamSettings,
} from "../../features/setup/seating";
import { Button } from "../../widgets/Button";
import { ColorChip } from "../../widgets/ColorChip";
import { SelectField, TextField, Toggle } from "../../widgets/Field";
import { MAX_NAME } from "../../widgets/NameField";
import { colorNames, seatLabel } from "../../words/common";
import { seatFieldWords as words } from "../../words/new-game";
import { explainedOptions } from "./explainedOptions";

const LEVELS = words.levels.map((label, index) => ({ value: index + 1, label }));
const SWITCHES = ["byLot", "listed", "hints", "referee"] as const;

interface SeatChoiceProps {
  label: string;
  choice: SeatChoice;
  onChange: (change: Partial<SeatChoice>) => void;
}

function SeatChoiceDetail({ label, choice: { kind, name, level }, onChange }: SeatChoiceProps) {
  if (kind === "computer") {
    return (
      <SelectField
        label={words.level(label)}
        hideLabel
        options={LEVELS}
        value={level}
        onChange={(level) => onChange({ level })}
      />
    );
  }
  if (kind === "invited" || kind === "open") return <p class="field-hint">{words.seatKinds[kind][1]}</p>;
  const isMe = kind === "me";
  return (
    <TextField
      label={words.name(label)}
      hideLabel
      placeholder={isMe ? words.myName : words.theirName}
      maxLength={MAX_NAME}
      value={isMe ? preferences.value.name : name}
      onChange={(name) => (isMe ? setPreferences : onChange)({ name })}
    />
  );
}

interface Props {
  teamSettings: TeamSettings;
  seating: Seating;
  onChange: (seating: Seating) => void;
  /** Left out where the teams are given. */
  onTeamSize?: (color: Color, size: number) => void;
}

export function SeatFields({ teamSettings, seating, onChange, onTeamSize }: Props) {
  const seats = seatsOf(teamSettings);
  const allowed = availableOptions(seating, teamSettings);
  const kinds = new Set(seats.map((seat) => choiceAt(seating, seat).kind));

  const seatSomeone = (seat: Seat, change: Partial<SeatChoice>) => {
    const sitters = { ...seating.sitters };
    const before = choiceAt(seating, seat);
    // Taking a seat oneself swaps places with whoever had it.
    const mine = change.kind === "me" && seats.find((other) => choiceAt(seating, other).kind === "me");
    if (mine) sitters[seatKey(mine)] = before;
    sitters[seatKey(seat)] = { ...before, ...change };
    onChange({ ...seating, sitters });
  };

  const teamButton = (seat: Seat) => {
    const { color, player } = seat;
    const size = teamSettings.team_size[color] ?? 1;
    if (!onTeamSize || (player > 1 && player < size)) return null;
    if (player > 1) {
      const label = words.dropPartner(seatLabel(seat));
      return <Button kind="quiet" icon="close" label={label} onClick={() => onTeamSize(color, size - 1)} />;
    }
    const label = words.addPartner(colorNames[color]);
    const add = () => onTeamSize(color, size + 1);
    return <Button kind="quiet" icon="partner" label={label} disabled={size >= MAX_TEAM} onClick={add} />;
  };

  const remarks = [
    seats.length > teamSettings.colors ? words.teamsHint : onTeamSize && words.partnersHint,
    kinds.has("local") && words.seatKinds.local[1],
    kinds.has("computer") && words.seatKinds.computer[1],
  ].filter(Boolean);

  return (
    <>
      <ul class="plain-list create-seats">
        {seats.map((seat) => {
          const label = seatLabel(seat, seats);
          const choice = choiceAt(seating, seat);
          return (
            <li key={seatKey(seat)}>
              <strong>
                <ColorChip color={seat.color} /> {label}
              </strong>
              <SelectField
                label={words.who(label)}
                hideLabel
                options={explainedOptions(words.seatKinds, choice.kind).options}
                value={choice.kind}
                onChange={(kind) => seatSomeone(seat, { kind })}
              />
              <SeatChoiceDetail label={label} choice={choice} onChange={(change) => seatSomeone(seat, change)} />
              {teamButton(seat)}
            </li>
          );
        })}
      </ul>
      {remarks.length > 0 && <p class="field-hint create-remarks">{remarks.join(" ")}</p>}
      {SWITCHES.filter((key) => allowed[key]).map((key) => (
        <Toggle
          key={key}
          label={words.switches[key][0]}
          hint={words.switches[key][1]}
          value={seating[key]}
          onChange={(on) => onChange({ ...seating, [key]: on })}
        />
      ))}
    </>
  );
}
