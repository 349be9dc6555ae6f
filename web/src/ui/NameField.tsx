import { preferences, setPreferences } from "../device/preferences";
import { preferenceWords as words } from "../words/shell";
import { TextField } from "./Field";

export const MAX_NAME = 40;

/** The name of this device's owner, which is remembered as it is typed. */
export function NameField() {
  return (
    <TextField
      label={words.name}
      hint={words.nameHint}
      maxLength={MAX_NAME}
      autoComplete="nickname"
      value={preferences.value.name}
      onChange={(name) => setPreferences({ name })}
    />
  );
}
