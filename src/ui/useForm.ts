import { useState } from "preact/hooks";
import type { Errors, FormReading } from "#core/text/formReader.ts";
import { useDraft } from "./useDraft.ts";

export interface FormState<Draft, T> {
  draft: Draft;
  change: (patch: Partial<Draft>) => void;
  discard: () => void;
  /** What the fields say, while none is at fault. */
  value?: T;
  /** Empty until the first try, so that nobody is corrected halfway through a number. */
  errors: Errors<Draft>;
  /** The props that tie a text field to the draft. */
  field: (name: keyof Draft) => { value: string; error?: string; onInput: (value: string) => void };
  /** A handler that shows the faults, or else passes on the value and clears the form. */
  submit: (accept: (value: T) => void) => () => void;
}

export function useForm<Draft extends object, T>(
  key: string,
  initial: Draft,
  read: (draft: Draft) => FormReading<Draft, T>,
): FormState<Draft, T> {
  const [draft, change, forget] = useDraft(`party.${key}`, initial);
  const [tried, setTried] = useState(false);
  const { value, errors: found } = read(draft);
  const errors: Errors<Draft> = tried ? found : {};
  const discard = (): void => {
    setTried(false);
    forget();
  };
  return {
    draft,
    change,
    discard,
    value,
    errors,
    field: (name) => ({
      value: String(draft[name] ?? ""),
      error: errors[name],
      onInput: (text) => change({ [name]: text } as Partial<Draft>),
    }),
    submit: (accept) => () => {
      if (value === undefined) return setTried(true);
      discard();
      accept(value);
    },
  };
}
