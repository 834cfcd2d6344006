import { MAX_NAME_LENGTH } from "#core/records/fieldSchemas.ts";
import { formatNumber } from "#core/text/format.ts";
import { readNumber } from "#core/text/readNumber.ts";
import { runTogether } from "#features/rules/lookup/model/spelling.ts";
import { ARMOURS } from "#features/rules/weapons/model/armour.ts";
import { readDamage, writeDamage } from "#features/rules/weapons/model/damage.ts";
import { BLANK_WEAPON, type Weapon, type WeaponFigures } from "#features/rules/weapons/model/weapon.ts";
import { type HouseWeapon, MAX_MODIFIER, MAX_NOTE_LENGTH } from "./records.ts";

/** Messages by the name of the field, or for a modifier, by the id of its armour. */
export type Errors = Record<string, string | undefined>;
export type TypedModifiers = Record<string, string>;
export type WeaponForm = Omit<WeaponFigures, "modifiers"> & { modifiers: TypedModifiers };

export function hasErrors(errors: Errors): boolean {
  return Object.values(errors).some(Boolean);
}

export function lengthProblem(text: string, most = MAX_NAME_LENGTH): string | undefined {
  return text.length > most ? `It can be at most ${formatNumber(most)} characters long.` : undefined;
}

/** `rivals` are the others of its kind, from which the name must differ. */
export function nameProblem(name: string, rivals: readonly { name: string }[] = []): string | undefined {
  if (name.trim() === "") return "Give it a name.";
  // Signs are kept, since "Sword +1" and "Sword -1" are different weapons.
  const plain = (text: string): string => runTogether(text.replace(/\+/g, "plus")) || text.trim();
  const own = plain(name);
  const twin = rivals.find((rival) => plain(rival.name) === own);
  return twin ? `“${twin.name}” already exists. Change that one, or use another name.` : lengthProblem(name);
}

export function typedModifiers(modifiers: object = {}): TypedModifiers {
  return Object.fromEntries(Object.entries(modifiers).map(([id, value]) => [id, String(value)]));
}

/** Reads the modifiers typed for these targets. A blank one is left out. */
export function readModifiers(
  typed: TypedModifiers,
  targets: readonly { id: string }[],
): { modifiers: Record<string, number>; errors: Errors } {
  const modifiers: Record<string, number> = {};
  const errors: Errors = {};
  for (const [id, text] of Object.entries(typed)) {
    if (text.trim() === "" || !targets.some((target) => target.id === id)) continue;
    const reading = readNumber(text, { min: -MAX_MODIFIER, max: MAX_MODIFIER });
    if (reading.ok) modifiers[id] = reading.value;
    else errors[id] = reading.message;
  }
  return { modifiers, errors };
}

export function weaponForm(weapon: WeaponFigures): WeaponForm {
  const figures = Object.keys(BLANK_WEAPON).map((figure) => [figure, weapon[figure as keyof WeaponFigures]]);
  return { ...Object.fromEntries(figures), modifiers: typedModifiers(weapon.modifiers) };
}

export function readWeapon(
  form: WeaponForm,
  rivals: readonly Weapon[],
): { figures: WeaponFigures; errors: Errors } {
  const damage = readDamage(form.damage);
  const { modifiers, errors } = readModifiers(form.modifiers, ARMOURS);
  for (const field of ["otherNames", "cost", "weight", "range"] as const)
    errors[field] = lengthProblem(form[field]);
  errors.name = nameProblem(form.name, rivals);
  errors.note = lengthProblem(form.note, MAX_NOTE_LENGTH);
  if (!damage.ok) errors.damage = damage.message;
  const name = form.name.trim();
  return {
    figures: { ...form, name, damage: damage.ok ? writeDamage(damage.value) : "", modifiers },
    errors,
  };
}

/** Only what differs is kept, so that the rest still follows the ruleset. What is the same is cleared. */
export function changesTo(builtIn: Weapon, figures: WeaponFigures): HouseWeapon {
  const differences = Object.entries(figures).map(([figure, value]) => {
    const same = JSON.stringify(value) === JSON.stringify(builtIn[figure as keyof WeaponFigures]);
    return [figure, same ? undefined : value];
  });
  return { ...Object.fromEntries(differences), changes: builtIn.id };
}
