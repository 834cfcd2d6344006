import { basicFantasyTables } from "#core/rulesets/basic-fantasy/tables/index.ts";
import { bxTables } from "#core/rulesets/bx/tables/index.ts";
import { fifthEditionTables } from "#core/rulesets/fifth-edition/tables/index.ts";
import type { Ruleset, RulesetId } from "#core/rulesets/ruleset.ts";
import { shadowdarkTables } from "#core/rulesets/shadowdark/tables/index.ts";
import type { Tables } from "./tables.ts";

const TABLES: Readonly<Partial<Record<RulesetId, Tables>>> = {
  bx: bxTables,
  "basic-fantasy": basicFantasyTables,
  "5e-srd": fifthEditionTables,
  shadowdark: shadowdarkTables,
};

export function tablesOf({ id }: Pick<Ruleset, "id">): Tables {
  return TABLES[id] ?? { procedures: {} };
}
