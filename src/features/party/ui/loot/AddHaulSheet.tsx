import type { JSX } from "preact";
import { formatNumber } from "../../../../core/text/format.ts";
import { formatCoins, formatGp } from "../../../../core/treasure/coins.ts";
import { parseTreasure } from "../../../../core/treasure/parseTreasure.ts";
import { Facts } from "../../../../ui/Facts.tsx";
import { Choice, TextField } from "../../../../ui/Field.tsx";
import { toast } from "../../../../ui/Toast.tsx";
import { useDraft } from "../../../../ui/useDraft.ts";
import { MAX_TEXT_LENGTH } from "../../model/limits.ts";
import { contentsOf } from "../../model/loot/contents.ts";
import { describeContents, describeItem } from "../../model/loot/loot.ts";
import type { Place } from "../../model/loot/records.ts";
import { addHaul } from "../../store/loot.ts";
import { errorOf, LootForm, type LootSheetProps, nameError } from "./LootForm.tsx";

const PLACES = [
  ["carried", "Carried"],
  ["stashed", "Stashed"],
  ["home", "In town, no XP"],
] as const;

export function AddHaulSheet({ ledger, values, onClose }: LootSheetProps): JSX.Element {
  const [draft, change, discard] = useDraft(`loot.add.${ledger.campaign.id}`, {
    text: "",
    label: "",
    place: "carried" as Place,
  });
  const tooLong = draft.text.length > MAX_TEXT_LENGTH;
  const { finds, gp, remarks } = parseTreasure(tooLong ? "" : draft.text, { coins: values });
  const contents = contentsOf(finds);
  const { coins = {}, items = [] } = contents.ok ? contents.value : {};
  const empty = describeContents({ coins, items }) === "";
  const problem = tooLong
    ? `It can be at most ${formatNumber(MAX_TEXT_LENGTH)} characters.`
    : errorOf(contents);

  function add(): void {
    const added = addHaul(ledger.campaign.id, { ...draft, finds });
    if (!added.ok) toast(added.message);
    else {
      toast(`${formatGp(gp)} of treasure added`, added.value);
      discard();
    }
  }

  return (
    <LootForm
      title="Add treasure"
      action="Add"
      errors={{ text: problem ?? (empty ? "Say what was found." : null), label: nameError(draft.label) }}
      onSubmit={add}
      onClose={onClose}
    >
      {(errors) => (
        <>
          <TextField
            label="Treasure"
            rows={3}
            placeholder="120 gp, 3 gems worth 50 gp each, a potion"
            value={draft.text}
            error={problem ?? errors.text}
            onInput={(text) => change({ text })}
            autofocus
          />
          {!empty && (
            <Facts
              facts={[
                ["Coins", formatCoins(coins) || null],
                ...items.map(
                  (item) =>
                    [describeItem(item), item.gp === undefined ? "Unvalued" : formatGp(item.gp)] as const,
                ),
                ["In all", <strong key="sum">{formatGp(gp)}</strong>],
              ]}
            />
          )}
          {remarks.map((remark, index) => (
            <p key={index} class="muted">
              {remark}
            </p>
          ))}
          <TextField
            label="Found where"
            value={draft.label}
            error={errors.label}
            onInput={(label) => change({ label })}
          />
          <Choice
            label="It is"
            value={draft.place}
            options={PLACES}
            onChange={(place) => change({ place })}
          />
        </>
      )}
    </LootForm>
  );
}
