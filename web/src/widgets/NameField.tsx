import { preferences, setPreferences } from "../device/preferences";
import { preferenceWords as words } from "../words/shell";
import { TextField } from "./Field";

export const MAX_NAME = 40;

/** The name of this device's owner, which is remembered as it is typed. */
export function NameField({ hint = words.nameHint, autofocus }: { hint?: string; autofocus?: boolean }) {
  return (
    <TextField
      label={words.name}
      hint={hint}
      autofocus={autofocus}
      maxLength={MAX_NAME}
      autoComplete="nickname"
      value={preferences.value.name}
      onChange={(name) => setPreferences({ name })}
    />
  );
}
