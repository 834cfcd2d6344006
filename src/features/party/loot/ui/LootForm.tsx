import type { ComponentChildren, JSX } from "preact";
import type { CoinValues } from "#core/coins/coins.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import type { Loot } from "#features/party/loot/model/loot.ts";
import { LOOT_ADDRESS } from "#features/party/loot/store/loot.ts";
import { DeleteButton } from "#features/party/ui/FormActions.tsx";
import { Form } from "#ui/Form.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import type { FormState } from "#ui/useForm.ts";
import "./loot.css";

/** What every sheet of the loot tab is given. */
export interface LootSheetProps {
  ledger: Ledger;
  loot: Loot;
  values: CoinValues;
  onClose: () => void;
}

interface LootFormProps<Draft, T> {
  title: string;
  action?: string;
  form: FormState<Draft, T>;
  onSave: (value: T) => void;
  /** Deletes the record and gives the function that undoes it. */
  onDelete?: () => () => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function LootForm<Draft, T>(props: LootFormProps<Draft, T>): JSX.Element {
  const { title, action = "Save", form, onSave, onDelete, onClose, children } = props;
  const submit = form.submit((value) => {
    onSave(value);
    onClose();
  });
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        {children}
        <div class="fields loot-submit">
          {onDelete && <DeleteButton what={title.toLowerCase()} remove={onDelete} back={LOOT_ADDRESS} />}
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </Form>
    </Sheet>
  );
}
