import type { Ruleset } from "#core/rulesets/ruleset.ts";
import { classLine, monsterLine, tablesOf } from "#core/rulesets/tables/index.ts";
import { hitDiceOf } from "#features/adventures/model.ts";
import type { Combatant } from "#features/party/model.ts";
import type { Stats } from "#formats/stat-block/statBlock.ts";

/** Ascending AC is this less descending AC, and an attack bonus is this less THAC0. */
const acSumOf = ({ combat }: Ruleset): number => combat?.acSum ?? 20;

/** First edition's matrices repeat 20 six times, and only then go on to 21. */
const REPEATED_TWENTIES = 5;

function needed(ruleset: Ruleset, thac0?: number, ac?: number, bonus = 0): number | undefined {
  if (thac0 === undefined || ac === undefined) return undefined;
  const roll = thac0 - ac;
  const { combat } = ruleset;
  if (!combat && tablesOf(ruleset).monsterAttacks) {
    return Math.max(1, Math.max(Math.min(roll, 20), roll - REPEATED_TWENTIES) - bonus);
  }
  return (combat?.naturalRolls ?? true) ? Math.min(20, Math.max(2, roll - bonus)) : Math.max(1, roll - bonus);
}

/** In such a game the bonus on the sheet is the whole attack, and AC counts upwards. */
const lacksAttackTables = (ruleset: Ruleset): boolean => !ruleset.combat && !tablesOf(ruleset).monsterAttacks;

function descendingAcOf(stats: Stats, ruleset: Ruleset): number | undefined {
  const { descendingAc } = stats;
  // A lone "AC 8" counts upwards there too, unless hit dice show that the block is from an older game.
  const ascendingAc =
    stats.ascendingAc ?? (lacksAttackTables(ruleset) && !stats.hitDice ? descendingAc : undefined);
  if (ascendingAc === undefined) return descendingAc;
  const converted = acSumOf(ruleset) - ascendingAc;
  return ruleset.combat?.acDirection === "ascending" || lacksAttackTables(ruleset)
    ? converted
    : (descendingAc ?? converted);
}

/** The d20 roll that a character needs. Undefined where a figure is missing. */
export function characterNeeds(character: Combatant, foe: Stats, ruleset: Ruleset): number | undefined {
  const { classes, attackBonus } = character;
  const thac0s = classes.flatMap(({ name, level }) => classLine(ruleset, name, level)?.attack?.thac0 ?? []);
  const byBonus = lacksAttackTables(ruleset) && attackBonus !== undefined;
  const thac0 = thac0s.length > 0 ? Math.min(...thac0s) : byBonus ? acSumOf(ruleset) : undefined;
  return needed(ruleset, thac0, descendingAcOf(foe, ruleset), attackBonus);
}

/** The d20 roll that a monster needs: by its own THAC0 or bonus, or else by its hit dice. */
export function monsterNeeds(foe: Stats, character: Combatant, ruleset: Ruleset): number | undefined {
  const hitDice = hitDiceOf(foe);
  const byBonus = foe.attackBonus === undefined ? undefined : acSumOf(ruleset) - foe.attackBonus;
  const written =
    ruleset.combat?.acDirection === "ascending" ? (byBonus ?? foe.thac0) : (foe.thac0 ?? byBonus);
  const thac0 = written ?? (hitDice && monsterLine(ruleset, { ...hitDice, specials: 0 }).attack?.thac0);
  return needed(ruleset, thac0, character.descendingAc);
}
