import { sum } from "#core/stats/sum.ts";
import { isWord, numberIn } from "./cell.ts";
import type { ReadingNotes } from "./readingNotes.ts";
import { filledCells, type Row, textOf } from "./sheet.ts";

const TOTAL =
  /^((grand |sub-? ?)?totals?|sum|summe|gesamt|average|avg|mean|median|expected|std|st\.? ?dev|variance|chi)\b|^[χΣ]/i;
/** These may be names too, so they count only near the end, and only where no other row has them. */
const MAYBE_TOTAL = /^(n|count|rolls|all|min|max|minimum|maximum|mode|sd|p|p.value|number of rolls):?$/i;
const LAST_ROWS = 12;

/** The rows without those that sum up the others: by their label, or at the very end by their arithmetic. */
export function withoutTotals(rows: readonly Row[], report: ReadingNotes): Row[] {
  const skip = (row: Row): void => report.skip("summing up the others", row.line, textOf(row));
  const kept = rows.filter((row, index) => {
    const isTotal = isLabelledTotal(row, rows, index >= rows.length - LAST_ROWS);
    if (isTotal) skip(row);
    return !isTotal;
  });
  const totals = [2, 1].find((count) =>
    kept.slice(-count).every((row) => sumsUp(row, kept.slice(0, -count))),
  );
  kept.splice(kept.length - (totals ?? 0)).forEach(skip);
  return kept;
}

function isLabelledTotal(row: Row, rows: readonly Row[], isNearEnd: boolean): boolean {
  const label = row.cells.find(Boolean) ?? "";
  if (label.charCodeAt(0) < 58) return row === rows.at(-1) && /^totals?$/i.test(filledCells(row)[1] ?? "");
  // "Mean Streak" may be a die, but "Mean", "Total rolls" and "Std dev (n-1)" are not.
  if (TOTAL.test(label) && /^[^ ]+$|total|sum|dev|squ|roll|:/i.test(label)) return true;
  const isUnique = (): boolean => rows.filter(({ cells }) => cells.includes(label)).length === 1;
  return (
    isNearEnd &&
    rows.length > 3 &&
    isWord(label) &&
    (TOTAL.test(label) || MAYBE_TOTAL.test(label)) &&
    isUnique()
  );
}

/** Whether each number in a row is the sum or the mean of the column above it. */
function sumsUp({ cells }: Row, above: readonly Row[]): boolean {
  const numbers = cells.slice(0, 100).flatMap((cell, at) => (Number.isFinite(numberIn(cell)) ? [at] : []));
  const isTotal = (at: number): boolean => {
    const value = numberIn(cells[at] ?? "");
    if (Number.isInteger(value) && value <= 20 && numbers.length === 1 && cells[0]) return false;
    const column = above.map((row) => numberIn(row.cells[at] ?? "")).filter(Number.isFinite);
    const total = sum(column);
    const isMean = Math.abs(value - total / column.length) <= 0.05 && !Number.isInteger(value);
    return column.length > 3 && (Math.abs(value - total) < 0.02 || isMean);
  };
  return numbers.length > 0 && numbers.every(isTotal);
}
