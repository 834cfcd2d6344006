import { eachRow, plainText } from "#formats/cells/splitCells.ts";
import { delimiterOf } from "./delimiter.ts";
import { MAX_FILE_ROLLS, TOO_MANY_ROLLS } from "./limits.ts";
import type { Row, Sheet } from "./sheet.ts";
import { splitSpaced } from "./splitSpaced.ts";
import { withMarksCounted } from "./tallyMarks.ts";
import { Unreadable } from "./Unreadable.ts";

/** Leaves room for titles, notes and totals. */
const MOST_LINES = MAX_FILE_ROLLS + 1000;
/** "#1", "#N/A", "#REF!" and the "#" that heads an index column begin no comment. */
const COMMENT = /^ *(?:#(?!\d|N\/A|[A-Z/\d]+[!?]| *[,;|\t])|\/\/)/;

/** Splits text into rows of cells, telling its progress from 0 to 1. */
export function splitText(saved: string, onProgress?: (share: number) => void): Sheet {
  const { text: plain, declared } = plainText(saved);
  refuseLongText(plain);
  const text = withMarksCounted(plain);
  const delimiter = declared ?? delimiterOf(text);

  const rows: Row[] = [];
  eachRow(text, delimiter, ({ line, cells: parted }, opening, share) => {
    const cells = delimiter ? parted : splitSpaced(parted[0] ?? "");
    if (cells.some(Boolean)) rows.push({ line, cells, isComment: COMMENT.test(opening) });
    if (rows.length % 50_000 === 0) onProgress?.(share);
  });
  return { name: "", rows, isSpaced: !delimiter };
}

/** Counting lines is far quicker than reading them, and catches most files that are too long. */
function refuseLongText(text: string): void {
  const exceeds = (pattern: RegExp, limit: number): boolean => {
    let matches = 0;
    while (text.length > limit && matches <= limit && pattern.test(text)) matches++;
    return matches > limit;
  };
  if (exceeds(/^\d+$/gm, MAX_FILE_ROLLS) || exceeds(/[^\s,;].*/g, MOST_LINES))
    throw new Unreadable(TOO_MANY_ROLLS);
}
