import { RefusedError } from "../../api/http";

/** A refusal begins with its setting, as in `komi: "abc" is no number` or `clock: days must be from 1`. */
function fieldNamedBy(message: string, form: HTMLFormElement): HTMLInputElement | undefined {
  const [, setting] = /^(?:clock: )?(\w+)/.exec(message) ?? [];
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")].filter(({ name }) => name === setting);
  // Each colour has a komi, and only the quoted text tells them apart.
  return fields.find(({ value }) => value && message.includes(`"${value.trim()}"`)) ?? fields[0];
}

/** Takes the user to the field that a refusal names, if there is one. */
export function showFaultyField(error: unknown, form: HTMLFormElement | null): void {
  const field = form && error instanceof RefusedError ? fieldNamedBy(error.message, form) : undefined;
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: "center" });
}
