import { SelectField, TextField } from "../ui/Field";
import { clockWords as words } from "../words/create";
import { CLOCK_FIELDS, type ClockDraft, isFieldReadable, isInMinutes } from "./clock";
import { explained } from "./explained";

export function ClockFields({ clock, onChange }: { clock: ClockDraft; onChange: (clock: ClockDraft) => void }) {
  const fields = CLOCK_FIELDS[clock.kind].map((field) => {
    const complaint = isInMinutes(field) ? words.notMinutes : words.notWhole;
    return (
      <TextField
        key={field}
        name={field === "block" ? "period" : field}
        label={words.fields[field]}
        inputMode={isInMinutes(field) ? "decimal" : "numeric"}
        value={clock[field]}
        error={isFieldReadable(clock, field) ? undefined : complaint}
        onChange={(text) => onChange({ ...clock, [field]: text })}
      />
    );
  });
  return (
    <>
      <SelectField
        label={words.kind}
        {...explained(words.kinds, clock.kind)}
        onChange={(kind) => onChange({ ...clock, kind })}
      />
      {fields.length > 0 && <div class="create-columns tight">{fields}</div>}
    </>
  );
}
