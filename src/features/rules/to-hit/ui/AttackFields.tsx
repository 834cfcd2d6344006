import type { JSX } from "preact";
import { formatNumber, formatSigned } from "#core/text/format.ts";
import { shownAc } from "#features/rules/rulebook/model/rulebook.ts";
import {
  type AttackForm,
  HUMAN,
  MONSTER,
  type PartyMember,
  type ReadAttack,
  withArmour,
} from "#features/rules/to-hit/model/attackForm.ts";
import { armourForAc, RANGE_NAMES } from "#features/rules/to-hit/model/toHit.ts";
import { useRulebook } from "#features/rules/ui/context.ts";
import { SelectField, TextField } from "#ui/Field.tsx";

interface AttackFieldsProps {
  form: AttackForm;
  read: ReadAttack;
  party: readonly PartyMember[];
  onChange: (patch: Partial<AttackForm>) => void;
}

type Option = readonly [value: string | number, label: string];

const ACS = Array.from({ length: 22 }, (_, step) => 11 - step);

function named(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => [id, name]);
}

export function AttackFields({ form, read, party, onChange }: AttackFieldsProps): JSX.Element {
  const book = useRulebook();
  const { combat } = book.ruleset;
  const { character, needsClass, className, levels, weapon, ranges, errors } = read;
  // A value that is no longer on offer shows as the first option, which is what the attack falls back to.
  const select = (
    field: Exclude<keyof AttackForm, "armsOf">,
    label: string,
    options: Option[],
    value = form[field],
  ): JSX.Element => (
    <SelectField
      key={field}
      label={label}
      value={(options.find(([option]) => option === value) ?? options[0])?.[0]}
      options={options}
      onChange={(chosen) =>
        onChange(field === "targetId" ? withArmour(book, String(chosen)) : { [field]: chosen })
      }
    />
  );
  const text = (field: keyof ReadAttack["errors"], label: string): JSX.Element => (
    <TextField
      key={field}
      label={label}
      placeholder="0"
      value={form[field]}
      error={errors[field]}
      onInput={(typed) => onChange({ [field]: typed })}
    />
  );
  const characters = party.map(
    ({ id, name, classes }): Option => [
      id,
      `${name}, ${classes.map((one) => `${one.name || "level"} ${one.level}`).join(" / ")}`,
    ],
  );
  const classes = [...Object.keys(combat.thac0ByClass), HUMAN, MONSTER].map((name): Option => [name, name]);
  const levelOptions = Array.from({ length: levels }, (_, at): Option => [at + 1, String(at + 1)]);
  const weapons = book.weapons.filter((one) => one.source !== "borrowed" || one === weapon);
  const rangeOptions = ranges.map(
    (range): Option => [
      range,
      range < 0
        ? "Hand to hand"
        : `${RANGE_NAMES[range]} (${formatSigned(combat.rangeModifiers[range] ?? 0)})`,
    ],
  );
  return (
    <div class="fields">
      {party.length > 0 && select("characterId", "Character", [["", "Anyone"], ...characters])}
      {needsClass && select("className", character ? "Attacks as" : "Class", classes, className)}
      {!character && levels > 0 && select("level", "Level", levelOptions, Math.min(form.level, levels))}
      {needsClass &&
        className === MONSTER &&
        select(
          "hitDice",
          "Hit dice",
          combat.thac0ByHitDice.map(([dice]) => [dice, dice]),
        )}
      {select("weaponId", "Weapon", [["", "Claw, bite or other"], ...named(weapons)])}
      {!weapon && text("damage", "Damage")}
      {ranges.length > 1 && select("range", "Range", rangeOptions, read.range)}
      {book.system === book.grid &&
        select("rowId", "Row of your grid", [["", "The weapon’s"], ...named(book.grid.rows)])}
      {select("targetId", "Armour", [
        ["", `By AC (${armourForAc(book, form.ac).name})`],
        ...named(book.system.targets),
      ])}
      {select(
        "ac",
        "Target’s AC",
        ACS.map((ac) => [ac, formatNumber(shownAc(book, ac))]),
      )}
      {text("bonus", "Bonus to hit")}
      {text("damageBonus", "Bonus to damage")}
    </div>
  );
}
