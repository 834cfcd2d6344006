import { isNumber } from "./cell.ts";
import type { Row } from "./sheet.ts";

const FLIP = /^(heads?|tails?|[ht])$/i;

/** A coin's rows with 1 for heads and 2 for tails, or null where the first rows do not show both. */
export function coinRows(rows: readonly Row[]): Row[] | null {
  const flips = rows.slice(0, 200).flatMap(({ cells }) => cells.filter((cell) => FLIP.test(cell)));
  if (new Set(flips.map(faceIn)).size < 2) return null;
  // Named once each, in a column or in a row, they stand beside their counts.
  const counts = flips.length > 2 ? [] : rows.flatMap(({ cells }) => cells.filter(isNumber));
  if (counts.length > 0) {
    if (counts.length > 3) return null;
    const counted = flips.map((flip, at) => [faceIn(flip), counts[at] ?? ""]);
    return [["Face", "Count"], ...counted].map((cells, line) => ({ line, cells }));
  }
  return rows.map((row) => ({ ...row, cells: row.cells.map(faceIn) }));
}

function faceIn(cell: string): string {
  if (!FLIP.test(cell)) return cell;
  return /^h/i.test(cell) ? "1" : "2";
}
