import { readDice } from "#core/dice-expression/expression.ts";
import { type HitDice, monsterXp, readHitDice } from "#core/rulesets/monsterXp.ts";
import type { Ruleset } from "#core/rulesets/ruleset.ts";
import type { Stats } from "#formats/stat-block/statBlock.ts";

/** Also reads hit dice that name their die: "3d8+1" is 3+1, and "1d4" is half a die. */
export function hitDiceOf({ hitDice = "" }: Pick<Stats, "hitDice">): HitDice | undefined {
  const { count, sides } = readDice(hitDice.replaceAll("*", ""))?.dice[0] ?? {};
  const isHalf = count === 1 && sides !== undefined && sides <= 4;
  // "2-5" is a range of hit points, as no monster has more taken off than it has dice.
  const [least = 0, most = 0] = hitDice.split("-").map(Number);
  const plain = isHalf || most > least + 1 ? hitDice.replace(/[^*]+/, "1/2") : hitDice.replace(/d\d+/i, "");
  const read = readHitDice(plain);
  return read.ok ? read.value : undefined;
}

/** The XP for one of a block's creatures: as written, or else from the ruleset. Undefined where neither says. */
export function creatureXp(stats: Stats, index: number, { monsterXp: table }: Ruleset): number | undefined {
  if (stats.xp?.length) return stats.xp[index] ?? stats.xp.at(-1);
  if (table?.by === "challenge-rating")
    return table.rows.find(({ label }) => label === stats.challenge)?.base;
  const hitDice = hitDiceOf(stats);
  const hitPoints = stats.hitPoints?.[stats.hitPoints.length === 1 ? 0 : index];
  return table && hitDice && monsterXp(table, { ...hitDice, specials: hitDice.stars, hitPoints });
}

export interface Worth {
  xp: number;
  /** The creatures whose XP neither the text nor the ruleset gives. */
  unvalued: number;
}

export function worthOf(blocks: readonly Stats[], ruleset: Ruleset): Worth {
  const worth = { xp: 0, unvalued: 0 };
  for (const stats of blocks) {
    // Past the end of both lists, the creatures are all alike.
    const listed = Math.min(stats.count, Math.max(stats.xp?.length ?? 0, stats.hitPoints?.length ?? 0) + 1);
    for (let index = 0; index < listed; index++) {
      const alike = index === listed - 1 ? stats.count - index : 1;
      const xp = creatureXp(stats, index, ruleset);
      if (xp === undefined) worth.unvalued += alike;
      else worth.xp += xp * alike;
    }
  }
  return worth;
}
