import { fold } from "#core/text/fold.ts";
import type { Weapon } from "#features/rules/weapons/model/weapon.ts";
import { type Arms, FIRST_ARMS, type PartyMember } from "./attackForm.ts";

/** What a character last used in To hit. */
export interface LastArms {
  arms: Arms;
  /** Their usual weapon and bonuses at the time. Once those change, they count instead. */
  usual: string;
}

export function usualKey({ weapon, attackBonus, damageBonus }: PartyMember): string {
  return JSON.stringify([weapon, attackBonus, damageBonus]);
}

const lettersOf = (name: string): string => fold(name).replace(/\P{L}/gu, "");

/** "Longbow +1" is the long bow, and "silver sword" the sword: the longest listed name that it holds. */
export function weaponNamed(weapons: readonly Weapon[], typed: string): Weapon | undefined {
  const letters = lettersOf(typed);
  return weapons
    .filter(({ name }) => lettersOf(name) && letters.includes(lettersOf(name)))
    .sort((a, b) => lettersOf(b.name).length - lettersOf(a.name).length)[0];
}

/** What a character has in hand. Undefined where nothing is known of it. */
export function armsInHand(
  weapons: readonly Weapon[],
  member: PartyMember,
  last?: LastArms,
): Arms | undefined {
  if (last?.usual === usualKey(member)) return { ...FIRST_ARMS, ...last.arms };
  const { weapon, attackBonus, damageBonus } = member;
  if (!last && !weapon && !attackBonus && !damageBonus) return undefined;
  return {
    ...FIRST_ARMS,
    ...(last && { className: last.arms.className }),
    ...(weapon && { weaponId: weaponNamed(weapons, weapon)?.id ?? "" }),
    bonus: String(attackBonus || ""),
    damageBonus: String(damageBonus || ""),
  };
}
