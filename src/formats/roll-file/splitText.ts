import { eachRow, plainText } from "#formats/cells/splitCells.ts";
import { readChatLog } from "./chatLog.ts";
import { delimiterOf } from "./delimiter.ts";
import { refuseLongText } from "./refuseLongText.ts";
import type { Row, Sheet } from "./sheet.ts";
import { splitSpaced } from "./splitSpaced.ts";
import { withMarksCounted } from "./tallyMarks.ts";

/** "#1", "#N/A", "#REF!" and the "#" that heads an index column begin no comment. */
const COMMENT = /^ *(?:#(?!\d|N\/A|[A-Z/\d]+[!?]| *[,;|\t])|\/\/)/;

/** Splits text into rows of cells, telling its progress from 0 to 1. */
export function splitText(saved: string, onProgress?: (share: number) => void): Sheet {
  const { text: plain, declared } = plainText(saved);
  refuseLongText(plain);
  const log = readChatLog(plain);
  if (log) return log;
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
