import type { Color, Seat } from "../api/types";
import { preferences, setPreferences } from "../device/preferences";
import { Button } from "../ui/Button";
import { ColorChip } from "../ui/ColorChip";
import { SelectField, TextField, Toggle } from "../ui/Field";
import { MAX_NAME } from "../ui/NameField";
import { colorNames, seatLabel } from "../words/common";
import { playerWords as words } from "../words/create";
import { explained } from "./explained";
import { allowances, type Seating, seatKey, seatsOf, type Sitter, sitterAt, type Table } from "./seating";

const MAX_TEAM = 32;
const LEVELS = words.levels.map((label, index) => ({ value: index + 1, label }));
const SWITCHES = ["byLot", "listed", "hints", "referee"] as const;

interface SitterProps {
  label: string;
  sitter: Sitter;
  onChange: (change: Partial<Sitter>) => void;
}

function SitterDetail({ label, sitter: { kind, name, level }, onChange }: SitterProps) {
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
  if (kind === "invited" || kind === "open") return <p class="field-hint">{words.sitters[kind][1]}</p>;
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
  table: Table;
  seating: Seating;
  onChange: (seating: Seating) => void;
  /** Left out where the teams are given. */
  onTeamSize?: (color: Color, size: number) => void;
}

export function SeatFields({ table, seating, onChange, onTeamSize }: Props) {
  const seats = seatsOf(table);
  const allowed = allowances(seating, table);
  const kinds = new Set(seats.map((seat) => sitterAt(seating, seat).kind));

  const seatSomeone = (seat: Seat, change: Partial<Sitter>) => {
    const sitters = { ...seating.sitters };
    const before = sitterAt(seating, seat);
    // Taking a seat oneself swaps places with whoever had it.
    const mine = change.kind === "me" && seats.find((other) => sitterAt(seating, other).kind === "me");
    if (mine) sitters[seatKey(mine)] = before;
    sitters[seatKey(seat)] = { ...before, ...change };
    onChange({ ...seating, sitters });
  };

  const teamButton = (seat: Seat) => {
    const { color, player } = seat;
    const size = table.team_size[color] ?? 1;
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
    seats.length > table.colors ? words.teamsHint : onTeamSize && words.partnersHint,
    kinds.has("local") && words.sitters.local[1],
    kinds.has("computer") && words.sitters.computer[1],
  ].filter(Boolean);

  return (
    <>
      <ul class="plain-list create-seats">
        {seats.map((seat) => {
          const label = seatLabel(seat, seats);
          const sitter = sitterAt(seating, seat);
          return (
            <li key={seatKey(seat)}>
              <strong>
                <ColorChip color={seat.color} /> {label}
              </strong>
              <SelectField
                label={words.who(label)}
                hideLabel
                options={explained(words.sitters, sitter.kind).options}
                value={sitter.kind}
                onChange={(kind) => seatSomeone(seat, { kind })}
              />
              <SitterDetail label={label} sitter={sitter} onChange={(change) => seatSomeone(seat, change)} />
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
