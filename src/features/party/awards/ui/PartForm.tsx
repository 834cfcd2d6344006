import type { JSX } from "preact";
import { COINS } from "#core/coins/coins.ts";
import {
  describeWorth,
  type PartDraft,
  readBonus,
  readMonster,
  readTreasure,
} from "#features/party/awards/model/partDrafts.ts";
import type { Rules } from "#features/party/campaigns/model/rules.ts";
import type { AwardPart } from "#features/party/ledger/model/entry.ts";
import { FormSheet } from "#ui/EditForm.tsx";
import { SelectField, TextField } from "#ui/Field.tsx";
import { TypedTreasureRows } from "#ui/TypedTreasureRows.tsx";
import { useForm } from "#ui/useForm.ts";

export type PartType = "monsters" | "treasure" | "bonus";

interface PartFormProps {
  draftKey: string;
  type: PartType;
  rules: Rules;
  onAdd: (part: AwardPart) => void;
  onClose: () => void;
}

export function PartForm({ draftKey, type, rules, onAdd, onClose }: PartFormProps): JSX.Element {
  const { monsterXp, treasureQualities = [], cleverPlayXp } = rules.base;
  const monsters = type === "monsters" ? monsterXp : undefined;
  const form = useForm(`part.${draftKey}.${type}`, {}, (draft: PartDraft) =>
    monsters
      ? readMonster(draft, monsters)
      : type === "treasure"
        ? readTreasure(draft, rules)
        : readBonus(draft),
  );
  const { field, value } = form;
  const addSet = (part: AwardPart): void => {
    form.discard();
    onAdd(part);
  };
  const figure = (name: keyof PartDraft, label: string, placeholder?: string): JSX.Element => (
    <TextField key={name} label={label} inputMode="numeric" placeholder={placeholder} {...field(name)} />
  );
  const setParts = {
    monsters: [],
    treasure: treasureQualities.map(({ name, xp }) => ({ what: `${name} treasure`, xp })),
    bonus: cleverPlayXp ? [{ what: "Clever play", xp: cleverPlayXp }] : [],
  }[type];
  return (
    <FormSheet title={`Add ${type}`} action="Add to the award" form={form} onSave={onAdd} onClose={onClose}>
      {setParts.map((part) => (
        <button key={part.what} type="button" onClick={() => addSet(part)}>
          {part.what}: {describeWorth(part)}
        </button>
      ))}
      {type === "treasure" && (
        <TextField
          label="Treasure in words"
          placeholder="12gp, 11sp, opal worth 5gp"
          autofocus={setParts.length === 0}
          {...field("text")}
        />
      )}
      {type === "treasure" && (
        <TypedTreasureRows
          draftKey={`part.${draftKey}`}
          text={form.draft.text ?? ""}
          edits={form.draft.edits ?? {}}
          values={rules.coins}
          onChange={(edits) => form.change({ edits })}
        />
      )}
      <div class={type === "treasure" ? "fields party-coins" : "fields"}>
        {monsters?.by === "hit-dice" && (
          <TextField label="Hit dice" placeholder="2+1*" autofocus {...field("strength")} />
        )}
        {monsters?.by === "challenge-rating" && (
          <SelectField
            label="Challenge rating"
            {...field("strength")}
            options={["", ...monsters.rows.map(({ label }) => label)].map((label) => [label, label])}
            onChange={field("strength").onInput}
          />
        )}
        {monsters && figure("count", "How many", "1")}
        {monsters?.by === "hit-dice" && figure("specials", "Special abilities")}
        {monsters?.by === "hit-dice" &&
          monsters.rows[0]?.perHitPoint && [
            figure("exceptionals", "Exceptional abilities"),
            figure("hitPoints", "Hit points each", "Average"),
          ]}
        {type === "bonus" && <TextField label="Bonus XP" inputMode="numeric" autofocus {...field("xp")} />}
        {type === "treasure" ? (
          COINS.filter((coin) => rules.coins[coin]).map((coin) => figure(coin, coin))
        ) : (
          <TextField label={monsters ? "Name" : "Reason"} {...field("name")} />
        )}
      </div>
      <div role="status">
        <strong>{value && describeWorth(value)}</strong>
        {value?.remarks?.map((remark, index) => (
          <p key={index} class="muted">
            {remark}
          </p>
        ))}
      </div>
    </FormSheet>
  );
}
