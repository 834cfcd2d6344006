import { numberIn } from "./cell.ts";
import { type Column, isNumeric } from "./column.ts";
import type { Row } from "./sheet.ts";

const SAMPLE_LENGTH = 5000;

/** Whether a column numbers the rolls, straight through or apart for each die, whatever its heading says. */
export function isRunningNumber(column: Column, columns: readonly Column[], rows: readonly Row[]): boolean {
  if (column.values.length < 8) return false;
  const labels = columns.filter(
    (other) => other.role === "name" || other.role === "kind" || (!other.role && !isNumeric(other)),
  );
  return [[], labels].some((by) => {
    const latest = new Map<string, number>();
    let [steps, breaks] = [0, 0];
    for (const { cells } of rows.slice(0, SAMPLE_LENGTH)) {
      const key = by.map(({ at }) => cells[at]).join("\n");
      const [before, value] = [latest.get(key), numberIn(cells[column.at] ?? "")];
      if (value - 1 === before) steps++;
      else if (before !== undefined && !(value <= 1 && before > 1)) breaks++;
      latest.set(key, value);
    }
    return steps * 2 >= Math.min(column.values.length, SAMPLE_LENGTH) && breaks * 10 <= steps;
  });
}
