import { readIn } from "#core/rulesets/tables/provenance.ts";
import type { MonsterSaves, Procedures } from "#core/rulesets/tables/tables.ts";
import { FIGHTER_SAVES } from "./classes.ts";
import { chapter, inBoth } from "./sources.ts";

export const monsterSaves: readonly MonsterSaves[] = [
  ["normal human", [13, 14, 15, 16, 18], [0]],
  ...FIGHTER_SAVES.map(([dice, saves]): MonsterSaves => {
    if (dice === 1) return ["1", saves, [1, 0]];
    return [dice < 20 ? `${dice} to ${dice + 1}` : "20 or more", saves, [dice]];
  }),
];

export const monsterProcedures: Procedures = {
  "monster-attack": {
    answer: "Go by hit dice, passing over any plus or minus. 1−1 counts as under 1.",
    provenance: inBoth("combat"),
  },
  "monster-saves": {
    answer: "Most save as a fighter whose level is their hit dice; the description has the last word.",
    provenance: readIn(chapter("{monsters,class}")),
  },
  "monster-xp": {
    answer: "XP by hit dice, and a bonus for each asterisk.",
    notes: ["Each die over 25 adds 750 XP, and 25 to the bonus."],
    provenance: inBoth("advancement"),
  },
};
