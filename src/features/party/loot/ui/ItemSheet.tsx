import type { JSX } from "preact";
import { isActive } from "#features/party/characters/model/standing.ts";
import { itemDraft, readItem } from "#features/party/loot/model/forms.ts";
import { FATE_NAMES, type LootItem } from "#features/party/loot/model/kinds.ts";
import { changeItem, deleteItem, separateOne } from "#features/party/loot/store/loot.ts";
import type { Merged } from "#features/party/shared/model/copies.ts";
import { Choice, SelectField, TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";
import { LootForm, type LootSheetProps } from "./LootForm.tsx";

const FATES = Object.entries(FATE_NAMES) as [LootItem["fate"], string][];

export function ItemSheet({
  item,
  ledger,
  values,
  onClose,
}: LootSheetProps & { item: Merged<LootItem> }): JSX.Element {
  const form = useForm(`item.${item.id}`, itemDraft(item, values), (draft) => readItem(draft, values));
  const holders = ledger.standings.filter((standing) => isActive(standing) || standing.id === item.holder);
  const separate = (): void => {
    toast("One is now listed by itself", separateOne(item));
    form.discard();
    onClose();
  };
  return (
    <LootForm
      title="Item"
      form={form}
      onSave={(value) => changeItem(item, value)}
      onDelete={() => deleteItem(item)}
      onClose={onClose}
    >
      <div class="fields">
        <TextField label="Name" {...form.field("name")} />
        <SelectField
          label="Held by"
          value={form.draft.holder}
          options={[["", "The party"], ...holders.map(({ id, name }) => [id, name] as const)]}
          onChange={(holder) => form.change({ holder })}
        />
        <TextField label="How many" inputMode="decimal" {...form.field("count")} />
        <TextField label="Worth in all (gp)" inputMode="decimal" {...form.field("gp")} />
      </div>
      <Choice
        label="It is"
        value={form.draft.fate}
        options={FATES}
        onChange={(fate) => form.change({ fate })}
      />
      {form.draft.fate === "sold" && (
        <TextField
          label="Sold for"
          hint="The coins go into the purse. Selling awards no XP."
          {...form.field("price")}
        />
      )}
      {item.count >= 2 && item.fate === "kept" && (
        <button type="button" onClick={separate}>
          Separate one to give, use or sell
        </button>
      )}
    </LootForm>
  );
}
