import { fightAlike } from "#core/rulesets/className.ts";
import type { Combat } from "#core/rulesets/combat.ts";
import type { Rulebook } from "#features/rules/rulebook/model/rulebook.ts";
import { armourTypeForAc, type Target } from "#features/rules/weapons/model/armour.ts";
import { meanDamage, readDamage } from "#features/rules/weapons/model/damage.ts";
import { type Attacker, isWeapon, modifierAgainst } from "#features/rules/weapons/model/systems.ts";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";

export interface ClassLevel {
  name: string;
  level: number;
}

export interface Attack {
  thac0: number;
  /** Absent for a claw or a bite, which has no modifier. */
  attacker?: Attacker;
  /** The weapon in hand, even where a row of the grid gives the modifier. */
  weapon?: Weapon;
  damage: string;
  /** Short, medium or long as 0 to 2, and −1 for hand to hand. */
  range: number;
  bonus: number;
  damageBonus: number;
}

export const RANGE_NAMES = ["Short", "Medium", "Long"];

/** The range at which a weapon is used until another is chosen. */
export function usualRange(weapon: Weapon | undefined): number {
  return weapon?.missile ? 1 : -1;
}

export interface Odds {
  /** The lowest d20 roll that hits. Above 20, nothing does. */
  needed: number;
  chance: number;
  /** Averaged over hits and misses. */
  damage: number;
}

/** Past the end of its table, a class attacks as at the last level. */
export function thac0For(combat: Combat, { name, level }: ClassLevel): number | undefined {
  const thac0s = Object.entries(combat.thac0ByClass).find(([listed]) => fightAlike(listed, name))?.[1];
  return thac0s?.[Math.min(level, thac0s.length) - 1];
}

/** A character of several classes attacks as the best of those that the ruleset has a table for. */
export function bestThac0(combat: Combat, classes: readonly ClassLevel[]): number | undefined {
  const thac0s = classes.flatMap((one) => thac0For(combat, one) ?? []);
  return thac0s.length > 0 ? Math.min(...thac0s) : undefined;
}

/** The armour that an AC stands for when nothing more is known. */
export function armourForAc({ system }: Rulebook, ac: number): Target {
  // A system's targets always cover the four armours.
  return system.targets.find((target) => target.type === armourTypeForAc(ac)) as Target;
}

export function odds(
  book: Rulebook,
  attack: Attack,
  ac: number,
  target: Target = armourForAc(book, ac),
): Odds {
  const modifier = attack.attacker ? modifierAgainst(book.system, attack.attacker, target).value : 0;
  const forRange = book.ruleset.combat.rangeModifiers[attack.range] ?? 0;
  const roll = attack.thac0 - ac - modifier - forRange - attack.bonus;
  const needed = book.ruleset.combat.naturalRolls ? Math.min(20, Math.max(2, roll)) : Math.max(1, roll);
  const chance = Math.max(0, 21 - needed) / 20;
  const dice = readDamage(attack.damage);
  return { needed, chance, damage: dice.ok ? chance * meanDamage(dice.value, attack.damageBonus) : 0 };
}

/** The table's weapons by expected damage, highest first. Only the weapon in hand and the bows take its range. */
export function rankWeapons(
  book: Rulebook,
  attack: Attack,
  ac: number,
  target: Target,
): (Odds & { weapon: Weapon; range: number })[] {
  // A grid row picked by hand, such as the attacker's size, holds whatever the weapon.
  const row = attack.attacker && !isWeapon(attack.attacker) ? attack.attacker : undefined;
  return book.weapons
    .filter((weapon) => weapon.source !== "borrowed")
    .map((weapon) => {
      const sharesRange = weapon === attack.weapon || (weapon.missile && attack.range >= 0);
      const range = sharesRange ? attack.range : usualRange(weapon);
      const swing = { ...attack, attacker: row ?? weapon, damage: weapon.damage, range };
      return { weapon, range, ...odds(book, swing, ac, target) };
    })
    .sort((a, b) => b.damage - a.damage);
}
