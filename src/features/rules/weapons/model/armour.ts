import type { ArmourType } from "#core/rulesets/combat.ts";

/** What a weapon is swung at: one of the four armours, or a column of the table's own grid. */
export interface Target {
  id: string;
  name: string;
  /** Every name that it answers to, its own first. */
  names: readonly string[];
  /** Absent for a grid column that is none of the four armours. */
  type?: ArmourType;
}

export interface Armour extends Target {
  type: ArmourType;
  /** Descending, as every AC is until it is shown. */
  ac: number;
}

function armour(type: ArmourType, name: string, ac: number, otherNames: string[]): Armour {
  return { id: type, type, name, ac, names: [name, ...otherNames] };
}

export const ARMOURS: readonly Armour[] = [
  armour("none", "None", 9, ["no armour", "unarmoured"]),
  armour("leather", "Leather", 7, ["gambeson", "leather armour", "padded"]),
  armour("chain", "Chain", 5, ["mail", "chain mail", "chain armour"]),
  armour("plate", "Plate", 3, ["plate mail", "plate armour", "full plate"]),
];

/** The armour that a monster's hide counts as. */
export function armourTypeForAc(ac: number): ArmourType {
  return ARMOURS.findLast((worn) => ac <= worn.ac)?.type ?? "none";
}

/** A target's name in the middle of a sentence. */
export function targetInSentence(target: Target): string {
  if (target.id !== target.type) return target.name;
  return target.type === "none" ? "no armour" : target.type;
}
