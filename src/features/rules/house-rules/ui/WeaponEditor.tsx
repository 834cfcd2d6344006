import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "#core/text/format.ts";
import { type Errors, hasErrors, readWeapon, weaponForm } from "#features/rules/house-rules/model/forms.ts";
import { removeHouseWeapon, saveWeapon } from "#features/rules/rulebook/store/rulebook.ts";
import { entryAddress, useRulebook } from "#features/rules/ui/context.ts";
import { RulesScreen } from "#features/rules/ui/RulesScreen.tsx";
import { ARMOURS } from "#features/rules/weapons/model/armour.ts";
import { BLANK_WEAPON, BLOWS, WEAPON_CLASSES, type Weapon } from "#features/rules/weapons/model/weapon.ts";
import { Actions } from "#ui/Actions.tsx";
import { Check, SelectField, TextField } from "#ui/Field.tsx";
import { Form } from "#ui/Form.tsx";
import { navigate, route } from "#ui/route.ts";
import { toast } from "#ui/Toast.tsx";
import { useDraft } from "#ui/useDraft.ts";
import { ModifierFields } from "./ModifierFields.tsx";

type TextFigure = "name" | "damage" | "otherNames" | "cost" | "weight" | "range" | "note";

function optionsOf<T extends string>(values: readonly T[]): [T, string][] {
  return values.map((value) => [value, capitalised(value)]);
}

export function RemoveWeapon({ weapon }: { weapon: Weapon }): JSX.Element {
  const remove = (): void => {
    const { builtIn, name } = weapon;
    navigate(builtIn ? entryAddress({ kind: "weapon", id: weapon.id }) : "#/rules/house", { replace: true });
    toast(builtIn ? `${builtIn.name} restored` : `${name} deleted`, removeHouseWeapon(weapon));
  };
  return (
    <button type="button" onClick={remove}>
      {weapon.builtIn ? "Restore the built-in entry" : "Delete"}
    </button>
  );
}

export function WeaponEditor({ weapon }: { weapon?: Weapon }): JSX.Element {
  const { weapons } = useRulebook();
  const name = route.value.query.get("name") ?? "";
  const initial = weaponForm(weapon ?? { ...BLANK_WEAPON, name });
  const [form, change, discard] = useDraft(`rules-weapon-${weapon?.id ?? name}`, initial);
  const [errors, setErrors] = useState<Errors>({});
  const save = (): void => {
    const rivals =
      form.name === weapon?.name ? [] : weapons.filter((one) => one !== weapon && one.source !== "borrowed");
    const read = readWeapon(form, rivals);
    setErrors(read.errors);
    if (hasErrors(read.errors)) return;
    const id = saveWeapon(read.figures, weapon);
    discard();
    navigate(entryAddress({ kind: "weapon", id }), { replace: true });
  };
  const text = (field: TextFigure, label: string, more?: { hint?: string; rows?: number }): JSX.Element => (
    <TextField
      label={label}
      value={form[field]}
      error={errors[field]}
      onInput={(typed) => change({ [field]: typed })}
      {...more}
    />
  );
  return (
    <RulesScreen
      title={weapon ? `Change ${weapon.name}` : "Add a weapon"}
      back={weapon ? entryAddress({ kind: "weapon", id: weapon.id }) : "#/rules/house"}
    >
      <Form onSubmit={save}>
        <div class="columns">
          <div class="stack">
            <div class="fields">
              {text("name", "Name")}
              {text("damage", "Damage")}
              <SelectField
                label="Class"
                value={form.weaponClass}
                options={optionsOf(WEAPON_CLASSES)}
                onChange={(weaponClass) => change({ weaponClass })}
              />
              <SelectField
                label="Blow"
                value={form.blow}
                options={optionsOf(BLOWS)}
                onChange={(blow) => change({ blow })}
              />
            </div>
            <div class="fields">
              <Check
                label="Two hands"
                checked={form.hands === 2}
                onChange={(two) => change({ hands: two ? 2 : 1 })}
              />
              <Check label="Can be thrown" checked={form.thrown} onChange={(thrown) => change({ thrown })} />
              <Check
                label="Missile only"
                checked={form.missile}
                onChange={(missile) => change({ missile })}
              />
            </div>
            <p class="muted">A modifier typed here wins over the table’s system. A blank one follows it.</p>
            <ModifierFields
              targets={ARMOURS}
              typed={form.modifiers}
              errors={errors}
              onChange={(modifiers) => change({ modifiers })}
            />
          </div>
          <div class="stack">
            <div class="fields">
              {text("cost", "Cost")}
              {text("weight", "Weight")}
              {text("range", "Range")}
              {text("otherNames", "Also called", { hint: "With commas between" })}
            </div>
            {text("note", "Note", { rows: 3 })}
          </div>
        </div>
        <Actions>
          {weapon?.source === "added" && <RemoveWeapon weapon={weapon} />}
          <button type="submit" class="primary">
            Save
          </button>
        </Actions>
      </Form>
    </RulesScreen>
  );
}
