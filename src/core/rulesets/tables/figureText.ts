import { formatSigned } from "#core/text/format.ts";
import type { Attack, Save, SkillChance } from "./classLine.ts";
import type { ClassHitDice, TurningResult } from "./tables.ts";

/** "9d8+2". */
export function hitDiceText({ dice, sides, plus }: ClassHitDice): string {
  return `${dice}d${sides}${plus ? formatSigned(plus) : ""}`;
}

/** "17", or "+2" for a table that uses ascending AC. */
export function attackText({ thac0, bonus }: Attack, ascending: boolean): string {
  return ascending && bonus !== undefined ? formatSigned(bonus) : `${thac0}`;
}

/** "Death 12, Wands 13, …". */
export function savesText(saves: readonly Save[]): string {
  return saves.map(({ short, target }) => `${short} ${target}`).join(", ");
}

/** "2/2/1". */
export function spellsText(spells: readonly number[]): string {
  return spells.join("/") || "none";
}

/** "87%" or "2 in 6". */
export function chanceText({ sides, chance }: SkillChance): string {
  return sides === 100 ? `${chance}%` : `${chance} in ${sides}`;
}

const TURNING_WORDS = { T: "turned", Dmg: "damaged and turned", D: "destroyed", "–": "no effect" };

/** "9 or more", "turned", "destroyed" or "no effect". */
export function turningText(result: TurningResult): string {
  return typeof result === "number" ? `${result} or more` : TURNING_WORDS[result];
}
