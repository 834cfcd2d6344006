import { bxTables } from "#core/rulesets/bx/tables/index.ts";
import type { Ruleset, RulesetId } from "#core/rulesets/ruleset.ts";
import type { Tables } from "./tables.ts";

const TABLES: Readonly<Partial<Record<RulesetId, Tables>>> = { bx: bxTables };

export function tablesOf({ id }: Pick<Ruleset, "id">): Tables {
  return TABLES[id] ?? { procedures: {} };
}
