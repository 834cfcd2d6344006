import type { JSX } from "preact";
import { readNumber } from "../../../../core/text/readNumber.ts";
import { inWholeCoins } from "../../../../core/treasure/payFrom.ts";
import { Choice, SelectField, TextField } from "../../../../ui/Field.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import { useDraft } from "../../../../ui/useDraft.ts";
import { readCoins, writeCoins, writeFigure } from "../../model/loot/contents.ts";
import { FATE_NAMES, type LootItem } from "../../model/loot/records.ts";
import { lootItems, separateOne } from "../../store/loot.ts";
import { errorOf, LootForm, type LootSheetProps, nameError } from "./LootForm.tsx";

const FATES = Object.entries(FATE_NAMES) as [LootItem["fate"], string][];

export function ItemSheet({ ledger, values, id = "", onClose }: LootSheetProps): JSX.Element | null {
  const item = lootItems.get(id);
  const [draft, change, discard] = useDraft(`loot.item.${id}`, {
    name: item?.name ?? "",
    count: writeFigure(item?.count ?? 1),
    gp: item?.gp === undefined ? "" : writeFigure(item.gp),
    holder: item?.holder ?? "",
    fate: item?.fate ?? "kept",
    price: item?.soldFor ? writeCoins(item.soldFor) : null,
  });
  if (!item) return null;

  const count = readNumber(draft.count, { decimals: true });
  const gp = draft.gp.trim() === "" ? null : readNumber(draft.gp, { decimals: true });
  const price = draft.price ?? (gp?.ok ? writeCoins(inWholeCoins(gp.value, values)) : "");
  const soldFor = draft.fate === "sold" ? readCoins(price, values) : null;
  const priceError = soldFor && (price.trim() === "" ? "Enter the price." : errorOf(soldFor));
  const holders = ledger.standings.filter(
    (standing) => standing.status === "active" || standing.id === item.holder,
  );

  const save = (): void => {
    lootItems.update(id, {
      name: draft.name.trim() || item.name,
      count: count.ok ? count.value : item.count,
      gp: gp?.ok ? gp.value : undefined,
      holder: draft.holder || undefined,
      fate: draft.fate,
      soldFor: soldFor?.ok ? soldFor.value : undefined,
    });
    discard();
  };
  const separate = (): void => {
    toast("One is now listed by itself", separateOne(item));
    discard();
    onClose();
  };
  return (
    <LootForm
      title="Item"
      action="Save"
      errors={{
        name: nameError(draft.name),
        count: errorOf(count),
        gp: gp && errorOf(gp),
        price: priceError,
      }}
      onSubmit={save}
      onDelete={() => lootItems.remove(id)}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <div class="fields">
            <TextField
              label="Name"
              value={draft.name}
              error={errors.name}
              onInput={(name) => change({ name })}
            />
            <SelectField
              label="Held by"
              value={draft.holder}
              options={[["", "The party"], ...holders.map((holder) => [holder.id, holder.name] as const)]}
              onChange={(holder) => change({ holder })}
            />
            <TextField
              label="How many"
              inputMode="decimal"
              value={draft.count}
              error={errors.count}
              onInput={(typed) => change({ count: typed })}
            />
            <TextField
              label="Worth in all (gp)"
              inputMode="decimal"
              value={draft.gp}
              error={errors.gp}
              onInput={(typed) => change({ gp: typed })}
            />
          </div>
          <Choice label="It is" value={draft.fate} options={FATES} onChange={(fate) => change({ fate })} />
          {soldFor && (
            <TextField
              label="Sold for"
              hint="The coins go into the purse. Selling awards no XP."
              value={price}
              error={errors.price}
              onInput={(typed) => change({ price: typed })}
            />
          )}
          {item.count >= 2 && item.fate === "kept" && (
            <button type="button" onClick={separate}>
              Separate one to give, use or sell
            </button>
          )}
        </>
      )}
    </LootForm>
  );
}
