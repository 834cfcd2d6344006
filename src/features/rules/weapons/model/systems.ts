import { capitalised, formatSigned } from "#core/text/format.ts";
import type { SystemId } from "#features/rules/house-rules/model/records.ts";
import { ARMOURS, type Target, targetInSentence } from "./armour.ts";
import type { Weapon } from "./weapon.ts";

/** One way of attacking: a class, a type of blow, or a row of the table's own grid. */
export interface SystemRow {
  id: string;
  name: string;
  /** Every name that it answers to, its own first. */
  names: readonly string[];
  /** Starts the sentence that gives its modifier. */
  subject: string;
  /** By the ids of the targets. One that is absent is 0. */
  modifiers: Readonly<Record<string, number>>;
  /** Why one would choose it: in a few words, and in full. */
  gist?: string;
  reason?: string;
}

/** Weapon against armour. Every system is a table, so they all share one look-up. */
export interface System {
  id: SystemId;
  name: string;
  rows: readonly SystemRow[];
  columns: readonly Target[];
  /** The columns, and whichever of the four armours they lack. */
  targets: readonly Target[];
  rowFor(weapon: Weapon): SystemRow | undefined;
  /** Why a weapon without a row has no modifier. */
  noRow: string;
}

export type Attacker = Weapon | SystemRow;

function weaponClass(id: string, modifiers: SystemRow["modifiers"], gist: string, reason: string): SystemRow {
  return {
    id,
    name: capitalised(id),
    names: [id],
    subject: `${capitalised(id)} get`,
    modifiers,
    gist,
    reason,
  };
}

function blow(id: string, otherNames: string[], modifiers: SystemRow["modifiers"]): SystemRow {
  return {
    id,
    name: capitalised(id),
    names: [id, ...otherNames],
    subject: `A ${otherNames[0]} blow gets`,
    modifiers,
  };
}

const BLUNT = ["blunt", "bludgeoning"];

const CLASS_ROWS = [
  weaponClass(
    "swords",
    {},
    "light, and handy in tight places",
    "Half encumbrance, and usable where it is too cramped for anything else.",
  ),
  weaponClass(
    "spears",
    {},
    "a free attack against a charge",
    "Set against the charge of a shorter weapon for one free attack. In each round after, the foe gets one.",
  ),
  weaponClass(
    "axes",
    { chain: 1, plate: 1 },
    "+1 against chain and plate",
    "They bite into metal: +1 against chain and plate.",
  ),
  {
    ...weaponClass(
      "clubs",
      { plate: 2 },
      "+2 against plate",
      "They batter the wearer inside: +2 against plate.",
    ),
    names: ["clubs", ...BLUNT],
  },
];

const BLOW_ROWS = [
  blow("slash", ["slashing"], { plate: -2 }),
  blow("pierce", ["piercing"], {}),
  blow("crush", ["crushing", ...BLUNT], { leather: -2, chain: 2, plate: 2 }),
];

const fourArmours = { columns: ARMOURS, targets: ARMOURS };

export const byClass: System = {
  ...fourArmours,
  id: "classes",
  name: "Four classes",
  rows: CLASS_ROWS,
  rowFor: (weapon) => CLASS_ROWS.find((row) => row.id === weapon.weaponClass),
  noRow: "It belongs to none of the four classes, so it has no modifier.",
};

export const byBlow: System = {
  ...fourArmours,
  id: "blow",
  name: "Type of blow",
  rows: BLOW_ROWS,
  rowFor: (weapon) => BLOW_ROWS.find((row) => row.id === weapon.blow),
  noRow: "No type of blow is given for it, so it has no modifier.",
};

export const noSystem: System = {
  ...fourArmours,
  id: "none",
  name: "No modifiers",
  rows: [],
  rowFor: () => undefined,
  noRow: "Your table uses no weapon-against-armour modifiers.",
};

export function isWeapon(attacker: Attacker): attacker is Weapon {
  return "damage" in attacker;
}

/** False where no system is in force and the attacker has no modifiers of its own. */
export function hasModifiers(system: System, attacker: Attacker): boolean {
  return system.rows.length > 0 || Object.keys(attacker.modifiers).length > 0;
}

/** The modifier to hit, and a sentence that says why. */
export function modifierAgainst(
  system: System,
  attacker: Attacker,
  target: Target,
): { value: number; reason: string } {
  const says = (subject: string, value: number): { value: number; reason: string } => ({
    value,
    reason: `${subject} ${value === 0 ? "no modifier" : formatSigned(value)} against ${targetInSentence(target)}.`,
  });
  const own = isWeapon(attacker) && target.type ? attacker.modifiers[target.type] : undefined;
  if (own !== undefined) return says("By your house rule it gets", own);
  const row = isWeapon(attacker) ? system.rowFor(attacker) : attacker;
  if (!row) return { value: 0, reason: system.noRow };
  return says(row.subject, (Object.hasOwn(row.modifiers, target.id) && row.modifiers[target.id]) || 0);
}
