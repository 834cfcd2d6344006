import type { MonsterAttack } from "#core/rulesets/combat.ts";
import { readIn } from "#core/rulesets/tables/provenance.ts";
import type { MonsterSaves, Procedures } from "#core/rulesets/tables/tables.ts";
import { FIGHTER_SAVES } from "./classes.ts";
import { ATTACK_PROGRAM, book, COMBAT_CHAPTER } from "./sources.ts";

export const monsterAttacks: readonly MonsterAttack[] = [
  ["under 1−1", 21, [0]],
  ["1−1", 20, [1, -1]],
  ["1", 19, [1, 0]],
  ["1+", 18, [1, 1]],
  ["2 to 3+", 16, [2]],
  ["4 to 5+", 15, [4]],
  ["6 to 7+", 13, [6]],
  ["8 to 9+", 12, [8]],
  ["10 to 11+", 10, [10]],
  ["12 to 13+", 9, [12]],
  ["14 to 15+", 8, [14]],
  ["16 or more", 7, [16]],
];

export const monsterSaves: readonly MonsterSaves[] = [
  ["under 1", [16, 17, 18, 20, 19], [0]],
  ...FIGHTER_SAVES.map(([level, saves]): MonsterSaves => {
    if (level === 1) return ["1 to 2", saves, [1, 0]];
    return [level < 17 ? `${level - 1}+1 to ${level + 1}` : "16+1 or more", saves, [level - 1, 1]];
  }),
];

export const monsterProcedures: Procedures = {
  "monster-attack": {
    answer: "Go by hit dice. A plus of over 3 counts as one more die, so 5+5 reads the row for 6.",
    provenance: readIn(ATTACK_PROGRAM, COMBAT_CHAPTER),
  },
  "monster-saves": {
    answer: "Most save as a fighter of their hit dice, and a level higher for each plus of up to 4.",
    notes: ["Mindless ones save at half their dice, except against poison and death."],
    provenance: readIn(COMBAT_CHAPTER),
  },
  "monster-xp": {
    answer: "XP by hit dice, with more for each hit point and ability.",
    provenance: readIn(
      book("dmg/dmg-experience"),
      "tunesmith/adnd-combat-tools: src/tables/monsterExperience.ts",
    ),
  },
};
