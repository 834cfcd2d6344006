import { adnd1eTables } from "#core/rulesets/adnd1e/tables/index.ts";
import { basicFantasyTables } from "#core/rulesets/basic-fantasy/tables/index.ts";
import { bxTables } from "#core/rulesets/bx/tables/index.ts";
import { fifthEditionTables } from "#core/rulesets/fifth-edition/tables/index.ts";
import { odndTables } from "#core/rulesets/odnd/tables/index.ts";
import type { Ruleset, RulesetId } from "#core/rulesets/ruleset.ts";
import { shadowdarkTables } from "#core/rulesets/shadowdark/tables/index.ts";
import type { Tables } from "./tables.ts";

const TABLES: Readonly<Record<RulesetId, Tables>> = {
  odnd: odndTables,
  bx: bxTables,
  adnd1e: adnd1eTables,
  "basic-fantasy": basicFantasyTables,
  "5e-srd": fifthEditionTables,
  shadowdark: shadowdarkTables,
};

export function tablesOf({ id }: Pick<Ruleset, "id">): Tables {
  return TABLES[id];
}
