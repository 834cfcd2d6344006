import { readIn } from "#core/rulesets/tables/provenance.ts";
import type { MonsterSaves, Procedures } from "#core/rulesets/tables/tables.ts";
import { digest, srd } from "./sources.ts";

export const monsterSaves: readonly MonsterSaves[] = [
  ["normal human", [14, 15, 16, 17, 18], [0]],
  ["1 to 3", [12, 13, 14, 15, 16], [1, 0]],
  ["4 to 6", [10, 11, 12, 13, 14], [4]],
  ["7 to 9", [8, 9, 10, 10, 12], [7]],
  ["10 to 12", [6, 7, 8, 8, 10], [10]],
  ["13 to 15", [4, 5, 6, 5, 8], [13]],
  ["16 to 18", [2, 3, 4, 3, 6], [16]],
  ["19 to 21", [2, 2, 2, 2, 4], [19]],
  ["22 or more", [2, 2, 2, 2, 2], [22]],
];

const provenance = readIn(srd("Combat_Tables"), digest("19-monster-rules"));

export const monsterProcedures: Procedures = {
  "monster-attack": {
    answer: "Go by hit dice. Any plus counts as one more die, so 2+1 attacks as 3.",
    notes: ["A normal human has THAC0 20."],
    provenance,
  },
  "monster-saves": {
    answer: "Use the row that the monster’s description names, which may be below its hit dice.",
    provenance,
  },
  "monster-xp": {
    answer: "XP by hit dice, and a bonus for each asterisk.",
    notes: ["Each die over 21 adds 250 to both figures."],
    provenance: readIn(srd("Awarding_XP"), digest("19-monster-rules")),
  },
};
