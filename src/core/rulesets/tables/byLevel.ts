import type { Bands, ClassHitDice, Skill } from "./tables.ts";

export function inBand<Value>(bands: Bands<Value> | undefined, level: number): Value | undefined {
  return bands?.findLast(([fromLevel]) => level >= fromLevel)?.[1];
}

/** A die a level until there are `mostDice`, and then `thenPlus` points a level. */
export function hitDiceByLevel(
  sides: number,
  mostDice: number,
  thenPlus: number,
  levels: number,
): ClassHitDice[] {
  return Array.from({ length: levels }, (_, at) => ({
    dice: Math.min(at + 1, mostDice),
    sides,
    plus: Math.max(0, at + 1 - mostDice) * thenPlus,
  }));
}

export function percentSkill(name: string, byLevel: readonly number[]): Skill {
  return { name, sides: 100, byLevel };
}
