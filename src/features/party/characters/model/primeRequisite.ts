import type { Ability, Ruleset } from "#core/rulesets/ruleset.ts";
import { bookClass } from "./levelLadder.ts";

export type Scores = Partial<Record<Ability, number>>;

/** The abilities whose scores decide these classes' XP bonus. Empty where none does. */
export function primeAbilities(ruleset: Ruleset, classes: readonly string[]): Ability[] {
  if (ruleset.primeBands.length === 0) return [];
  const names = classes.length > 0 ? classes : [""];
  return [...new Set(names.flatMap((name) => bookClass(ruleset, name).prime))];
}

/** The XP bonus in per cent. With several classes or abilities, the lowest score decides. */
export function primeBonus(ruleset: Ruleset, classes: readonly string[], scores: Scores): number {
  const special = classes.length === 1 && bookClass(ruleset, classes[0] ?? "").scoreBonuses;
  if (special) {
    const reached = ([ability, least]: [string, number]): boolean =>
      (scores[ability as Ability] ?? 0) >= least;
    const bonus = special.find(({ needs, scores: wanted }) =>
      needs === "all" ? Object.entries(wanted).every(reached) : Object.entries(wanted).some(reached),
    );
    return bonus?.percent ?? 0;
  }
  const lowest = Math.min(...primeAbilities(ruleset, classes).map((ability) => scores[ability] ?? 0));
  return ruleset.primeBands.find(({ min, max }) => lowest >= min && lowest <= max)?.percent ?? 0;
}
