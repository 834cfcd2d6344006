import type { Ruleset } from "#core/rulesets/ruleset.ts";
import { classTables } from "./classTables.ts";
import { combatTables } from "./combatTables.ts";
import { monsterTables } from "./monsterTables.ts";
import { tablesOf } from "./registry.ts";
import type { Table } from "./table.ts";
import type { Procedure } from "./tables.ts";
import { TOPICS, type Topic, type TopicId } from "./topics.ts";

export type ShownProcedure = Topic & Procedure & { notes: readonly string[]; tables: readonly Table[] };

/** Any topic in one shape, ready to show. Undefined where the game lacks it. `ascending` gives attacks as bonuses. */
export function procedureOf(
  ruleset: Ruleset,
  id: TopicId,
  ascending = ruleset.combat?.acDirection === "ascending",
): ShownProcedure | undefined {
  const topic = TOPICS.find((listed) => listed.id === id);
  const procedure = tablesOf(ruleset).procedures[id];
  if (!topic || !procedure) return undefined;
  const tables = [
    ...classTables(ruleset, id, ascending),
    ...monsterTables(ruleset, id, ascending),
    ...combatTables(ruleset, id),
    ...(procedure.tables ?? []),
  ];
  const { clone } = procedure.provenance;
  // In the answer itself, so that no search result or printed sheet can show a clone's figure as the game's.
  const answer = clone ? `${procedure.answer} (${clone})` : procedure.answer;
  return { ...topic, notes: [], ...procedure, answer, tables };
}
