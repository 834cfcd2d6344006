import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isDay } from "../../../../core/text/day.ts";
import type { Reading } from "../../../../core/text/reading.ts";
import type { CoinValues } from "../../../../core/treasure/coins.ts";
import { Form } from "../../../../ui/Form.tsx";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import type { Ledger } from "../../model/ledger.ts";
import { MAX_NAME_LENGTH } from "../../model/limits.ts";
import type { Loot } from "../../model/loot/loot.ts";

/** What every sheet of the loot tab is given. */
export interface LootSheetProps {
  ledger: Ledger;
  loot: Loot;
  values: CoinValues;
  /** The record to show, for a sheet that shows one. */
  id?: string;
  onClose: () => void;
}

type Errors<Name extends string> = Partial<Record<Name, string | null>>;

interface LootFormProps<Name extends string> {
  title: string;
  action: string;
  /** What is wrong with each field. It is shown once the form has been submitted, and stops it. */
  errors: Errors<Name>;
  onSubmit: () => void;
  /** Deletes the record and gives the function that undoes it. */
  onDelete?: () => () => void;
  onClose: () => void;
  children: (errors: Errors<Name>) => ComponentChildren;
}

export function LootForm<Name extends string>(props: LootFormProps<Name>): JSX.Element {
  const { title, action, errors, onSubmit, onDelete, onClose, children } = props;
  const [tried, setTried] = useState(false);
  const submit = (): void => {
    setTried(true);
    if (Object.values(errors).some(Boolean)) return;
    onSubmit();
    onClose();
  };
  const remove = (): void => {
    toast("Deleted", onDelete?.());
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        {children(tried ? errors : {})}
        <div class="fields">
          {onDelete && (
            <button type="button" onClick={remove}>
              Delete
            </button>
          )}
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </Form>
    </Sheet>
  );
}

export function errorOf(reading: Reading<unknown>): string | null {
  return reading.ok ? null : reading.message;
}

export function nameError(name: string): string | null {
  return name.length > MAX_NAME_LENGTH ? `It can be at most ${MAX_NAME_LENGTH} characters.` : null;
}

export function dayError(day: string): string | null {
  return isDay(day) ? null : "Enter a whole date.";
}
