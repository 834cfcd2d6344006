import type { ComponentChildren, JSX } from "preact";
import type { CoinValues } from "#core/coins/coins.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import type { Loot } from "#features/party/loot/model/loot.ts";
import { LOOT_ADDRESS } from "#features/party/loot/store/loot.ts";
import { DeleteButton } from "#features/party/ui/FormActions.tsx";
import { FormSheet } from "#ui/EditForm.tsx";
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
  const { onDelete, ...sheet } = props;
  const deleteButton = onDelete && (
    <DeleteButton what={sheet.title.toLowerCase()} form={sheet.form} remove={onDelete} back={LOOT_ADDRESS} />
  );
  return (
    <div class="loot-sheet">
      <FormSheet {...sheet} extra={deleteButton} />
    </div>
  );
}
