import Papa from "papaparse";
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
/** Papa Parse needs a delimiter even where there is none, and text files never hold this one. */
const NO_DELIMITER = "\0";

/** Splits text into rows of cells, telling its progress from 0 to 1. */
export function splitText(saved: string, onProgress?: (share: number) => void): Sheet {
  const plain = saved.replace(/\r\r?\n|[\r\u2028]/g, "\n");
  const [directive = "", , declared] = /^("?)sep=(.)\1.*/i.exec(plain) ?? [];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminals colour text, and DOS ends a file with Ctrl-Z
  const clean = plain.slice(directive.length).replace(/[\u200B\u200E\u200F\uFEFF\x1A]|\x1B\[[\d;]*m/g, "");
  refuseLongText(clean);
  const body = withMarksCounted(clean);
  const delimiter = declared ?? delimiterOf(body);
  const text = delimiter ? withSoundQuotes(body, delimiter) : body;

  const rows: Row[] = [];
  let start = 0;
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: delimiter ?? NO_DELIMITER,
    newline: "\n",
    fastMode: delimiter ? undefined : true,
    step({ data, meta }) {
      const trimmed = data.map((cell) => cell.trim());
      const cells = delimiter ? trimmed : splitSpaced(trimmed[0] ?? "");
      if (cells.some(Boolean)) {
        rows.push({ line, cells, isComment: COMMENT.test(text.slice(start, start + 20)) });
        if (rows.length % 50_000 === 0) onProgress?.(start / text.length);
      }
      // A quoted cell may span lines.
      for (; start < meta.cursor; start++) if (text[start] === "\n") line++;
    },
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

/** Drops each opening quote that nothing closes, since it would swallow the lines after it unseen. */
function withSoundQuotes(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const edge = `[${delimiter.replace(/[\\\]^]/, "\\$&")}\\n]`;
  const quoted = new RegExp(`(^|${edge}) *(?:("[^"]*(?:""[^"]*){0,9999}") *(?=${edge}|$)|"+)`, "g");
  return text.replace(quoted, "$1$2");
}
