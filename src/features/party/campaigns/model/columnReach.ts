import type { Character } from "#features/party/characters/model/character.ts";
import { ownTableFor } from "#features/party/characters/model/levelLadder.ts";
import { type LevelColumn, tablesOf } from "#formats/level-table/levelColumns.ts";
import { bookTables } from "./rulesDraft.ts";

/** The names of the characters who would advance by each column. Undefined while the columns make no tables. */
export function charactersReached(
  ruleset: string,
  columns: readonly LevelColumn[],
  party: readonly Character[],
): string[][] | undefined {
  const tables = tablesOf(columns);
  if (!tables.ok) return undefined;
  const rules = { ruleset, levelTables: tables.value };
  const usedBy = ({ classes }: Character): (string | undefined)[] =>
    (classes.length > 0 ? classes : [""]).map((name) => ownTableFor(rules, name)?.className);
  return columns.map(({ appliesTo }) =>
    party
      .filter((character) => appliesTo !== null && usedBy(character).includes(appliesTo))
      .map(({ name }) => name),
  );
}

/** Whether a column only repeats the ruleset's own table, and so needs no confirming. */
export function repeatsBook(ruleset: string, { heading, appliesTo, thresholds }: LevelColumn): boolean {
  return bookTables({ ruleset }).some(
    (book) =>
      book.className === appliesTo &&
      heading === (appliesTo || "All") &&
      String(book.thresholds) === String(thresholds),
  );
}
