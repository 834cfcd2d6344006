import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: string;
  /** Shown beside the control, and read out with it. */
  error?: string | null;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label, a control and its message. */
export function Field(
  props: Labelled & { children: (control: ControlProps) => ComponentChildren },
): JSX.Element {
  const { label, hint, error, children } = props;
  const id = useId();
  const messageId = error || hint ? `${id}-message` : undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-invalid": Boolean(error), "aria-describedby": messageId })}
      {messageId && (
        <p
          id={messageId}
          key={error ? "error" : "hint"}
          class={error ? "error" : "muted"}
          role={error ? "alert" : undefined}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends Labelled {
  value: string;
  onInput: (value: string) => void;
  type?: "text" | "search" | "date";
  /** Numbers are typed as text and read with `readNumber`, so that nothing typed is dropped unseen. */
  inputMode?: "numeric" | "decimal";
  /** Makes it a text area. */
  rows?: number;
  placeholder?: string;
  autofocus?: boolean;
}

export function TextField({ label, hint, error, onInput, rows, type, ...rest }: TextFieldProps): JSX.Element {
  const changed = (event: Event): void => onInput((event.target as HTMLInputElement).value);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) =>
        rows ? (
          <textarea {...control} {...rest} rows={rows} onInput={changed} />
        ) : (
          <input {...control} {...rest} type={type as "text"} autocomplete="off" onInput={changed} />
        )
      }
    </Field>
  );
}

export interface ChoiceProps<T> extends Labelled {
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

export function SelectField<T>({ value, options, onChange, ...labelled }: ChoiceProps<T>): JSX.Element {
  const changed = (event: Event): void => {
    const chosen = options[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) onChange(chosen[0]);
  };
  return (
    <Field {...labelled}>
      {(control) => (
        <select {...control} value={String(value)} onChange={changed}>
          {options.map(([option, label]) => (
            <option key={String(option)} value={String(option)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options, all in view, one tap each. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}
