import { FIVE_SAVES } from "#core/rulesets/tables/fiveSaves.ts";
import type { Tables } from "#core/rulesets/tables/tables.ts";
import { classes, classProcedures, turning } from "./classes.ts";
import { dungeonProcedures } from "./dungeon.ts";
import { encounterProcedures } from "./encounters.ts";
import { monsterProcedures, monsterSaves } from "./monsters.ts";
import { inBoth } from "./sources.ts";
import { townProcedures } from "./town.ts";

export const basicFantasyTables: Tables = {
  saveNames: FIVE_SAVES,
  classes,
  turning,
  monsterSaves,
  exploration: {
    turnMinutes: 10,
    roundSeconds: 10,
    lights: [
      { name: "Torch", lasts: { by: "rolled-turns", dice: "d4+4" }, radiusFeet: 30 },
      { name: "Lantern", lasts: { by: "rolled-turns", dice: "d6+18" }, radiusFeet: 30 },
    ],
    wandering: { everyTurns: 3, sides: 6, chance: 1 },
    initiative: { sides: 6, by: "creature", rolled: "each-round" },
    morale: { dice: "2d6", holds: "at-most-score", when: ["first-contact", "half-down"] },
    provenance: inBoth("{dungeonAdventures,combat,gm01}"),
  },
  procedures: {
    ...classProcedures,
    ...encounterProcedures,
    ...dungeonProcedures,
    ...monsterProcedures,
    ...townProcedures,
  },
};
