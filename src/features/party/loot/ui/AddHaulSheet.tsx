import type { JSX } from "preact";
import { formatCoins, formatGp } from "#core/coins/coins.ts";
import { MAX_TEXT_LENGTH } from "#core/records/fieldSchemas.ts";
import { formReader } from "#core/text/formReader.ts";
import { contentsOf } from "#features/party/loot/model/contents.ts";
import type { Place } from "#features/party/loot/model/kinds.ts";
import { describeContents, describeItem } from "#features/party/loot/model/loot.ts";
import { addHaul } from "#features/party/loot/store/loot.ts";
import { parseTreasure } from "#formats/treasure/parseTreasure.ts";
import { Facts } from "#ui/Facts.tsx";
import { Choice, TextField } from "#ui/Field.tsx";
import { toast } from "#ui/Toast.tsx";
import { useForm } from "#ui/useForm.ts";
import { LootForm, type LootSheetProps } from "./LootForm.tsx";

const PLACES = [
  ["carried", "Carried"],
  ["stashed", "Stashed"],
  ["home", "In town, no XP"],
] as const;

export function AddHaulSheet({ ledger: { campaign }, values, onClose }: LootSheetProps): JSX.Element {
  const form = useForm(`haul.${campaign.id}`, { text: "", label: "", place: "carried" as Place }, (draft) => {
    const read = formReader(draft);
    const treasure = parseTreasure(read.text("text", MAX_TEXT_LENGTH).slice(0, MAX_TEXT_LENGTH), {
      coins: values,
    });
    const contents = read.take("text", contentsOf(treasure.finds), { coins: {}, items: [] });
    read.check("text", describeContents(contents), treasure.remarks[0] ?? "Say what was found.");
    return read.result({ ...treasure, ...contents, label: read.text("label"), place: draft.place });
  });
  const found = form.value;

  function add(haul: NonNullable<typeof found>): void {
    const added = addHaul(campaign.id, haul);
    if (added.ok) toast(`${formatGp(haul.gp)} of treasure added`, added.value);
  }

  return (
    <LootForm title="Add treasure" action="Add" form={form} onSave={add} onClose={onClose}>
      <TextField
        label="Treasure"
        rows={3}
        placeholder="120 gp, 3 gems worth 50 gp each, a potion"
        {...form.field("text")}
        autofocus
      />
      {found && (
        <Facts
          facts={[
            ["Coins", formatCoins(found.coins) || null],
            ...found.items.map(
              (item) => [describeItem(item), item.gp === undefined ? "Unvalued" : formatGp(item.gp)] as const,
            ),
            ["In all", formatGp(found.gp)],
          ]}
        />
      )}
      {found?.remarks.map((remark, index) => (
        <p key={index} class="muted">
          {remark}
        </p>
      ))}
      <TextField label="Found where" {...form.field("label")} />
      <Choice
        label="It is"
        value={form.draft.place}
        options={PLACES}
        onChange={(place) => form.change({ place })}
      />
    </LootForm>
  );
}
