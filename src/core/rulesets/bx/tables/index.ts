import { FIVE_SAVES } from "#core/rulesets/tables/fiveSaves.ts";
import { readIn } from "#core/rulesets/tables/provenance.ts";
import type { Tables } from "#core/rulesets/tables/tables.ts";
import { classes, classProcedures, turning } from "./classes.ts";
import { dungeonProcedures } from "./dungeon.ts";
import { encounterProcedures } from "./encounters.ts";
import { monsterProcedures, monsterSaves } from "./monsters.ts";
import { digest, srd } from "./sources.ts";
import { townProcedures } from "./town.ts";

export const bxTables: Tables = {
  saveNames: FIVE_SAVES,
  classes,
  turning,
  monsterSaves,
  exploration: {
    turnMinutes: 10,
    roundSeconds: 10,
    lights: [
      { name: "Torch", lasts: { by: "turns", turns: 6 }, radiusFeet: 30 },
      { name: "Lantern", lasts: { by: "turns", turns: 24 }, radiusFeet: 30 },
    ],
    restEveryTurns: 6,
    wandering: { everyTurns: 2, sides: 6, chance: 1 },
    initiative: { sides: 6, by: "side", rolled: "each-round" },
    morale: { dice: "2d6", holds: "at-most-score", when: ["first-death", "half-down"] },
    provenance: readIn(
      srd("{Dungeon_Adventuring,Adventuring_Gear,Combat}"),
      digest("{05-equipment,13-adventuring,14-exploration,16-combat}"),
    ),
  },
  procedures: {
    ...classProcedures,
    ...encounterProcedures,
    ...dungeonProcedures,
    ...monsterProcedures,
    ...townProcedures,
  },
};
