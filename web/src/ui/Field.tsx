import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Labelled {
  label: string;
  /** One plain sentence about it. */
  hint?: ComponentChildren;
  error?: string | undefined;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

interface Control<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export interface Option<T> {
  value: T;
  label: string;
  picture?: ComponentChildren;
}

interface Wiring {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

const labelClass = (hidden?: boolean) => (hidden ? "visually-hidden" : "field-label");

function Remark({ id, hint, error }: Pick<Labelled, "hint" | "error"> & { id: string }) {
  if (!error && !hint) return null;
  return (
    <p id={id} class={error ? "field-error" : "field-hint"}>
      {error || hint}
    </p>
  );
}

/** A label, a control and a sentence. Spread what `children` is given on to the control. */
export function Field(props: Labelled & { children: (wiring: Wiring) => ComponentChildren }) {
  const { label, hint, error, hideLabel, children } = props;
  const id = useId();
  return (
    <div class="field">
      <label class={labelClass(hideLabel)} for={id}>
        {label}
      </label>
      {children({ id, "aria-describedby": hint || error ? `${id}-hint` : undefined, "aria-invalid": !!error })}
      <Remark id={`${id}-hint`} hint={hint} error={error} />
    </div>
  );
}

interface TextProps extends Control<string> {
  name?: string;
  placeholder?: string | undefined;
  maxLength?: number;
  inputMode?: "numeric" | "decimal" | "text";
  autoComplete?: string;
  autofocus?: boolean | undefined;
}

export function TextField({ value, onChange, label, hint, error, hideLabel, ...input }: TextProps) {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(wiring) => (
        <input
          class="input"
          type="text"
          autoComplete="off"
          spellcheck={false}
          {...wiring}
          {...input}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

type OneOf<T> = Control<T> & { options: readonly Option<T>[] };

export function SelectField<T extends string | number>(props: OneOf<T> & { name?: string }) {
  const { value, onChange, options, disabled, name, ...rest } = props;
  const choose = (index: number) => {
    const chosen = options[index];
    if (chosen) onChange(chosen.value);
  };
  return (
    <Field {...rest}>
      {(wiring) => (
        <select
          class="input"
          {...wiring}
          name={name}
          value={value}
          disabled={disabled}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side. */
export function Choices<T extends string | number>(props: OneOf<T>) {
  const { label, hint, error, hideLabel, value, onChange, options, disabled } = props;
  const id = useId();
  return (
    <fieldset class="field" disabled={disabled} aria-describedby={hint || error ? id : undefined}>
      <legend class={labelClass(hideLabel)}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.picture}
            {option.label}
          </label>
        ))}
      </div>
      <Remark id={id} hint={hint} error={error} />
    </fieldset>
  );
}

export function Toggle({ label, hint, value, onChange, disabled }: Control<boolean>) {
  const id = useId();
  return (
    <div class="toggle">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <Remark id={`${id}-hint`} hint={hint} />
    </div>
  );
}
