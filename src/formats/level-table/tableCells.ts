/** A line of a typed or pasted table. */
export interface CellRow {
  /** Counting from 1. */
  line: number;
  cells: string[];
}

const SPREADSHEET = /[\t;|:]/;
/** A comma or a single space between digits may be grouping thousands, so neither is among these. */
const PUNCTUATION = /(?:(?<!\d),|,(?!\d)|:) *| {2,}/;
const EVERY_COMMA = /[,:]/;
const EVERY_SPACE = /:? +/;

/** Each way in which the text might be cut into cells, the likeliest first. */
export function waysToSplit(text: string): CellRow[][] {
  const separators = /[\t;|]/.test(text)
    ? [SPREADSHEET]
    : /\d, +\d/.test(text)
      ? [PUNCTUATION]
      : [PUNCTUATION, EVERY_COMMA, ...(/\d \d|\p{L} \d/u.test(text) ? [EVERY_SPACE] : [])];
  return separators.map((separator) => {
    const rows = text
      .split(/\r\n?|\n/)
      .map((line, index) => ({ line: index + 1, cells: splitLine(line, separator) }))
      .filter(({ cells }) => cells.some((cell) => /[^-]/.test(cell)));
    const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), text.length);
    return rows.map(({ line, cells }) => ({
      line,
      cells: cells.slice(margin, cells.findLastIndex(Boolean) + 1),
    }));
  });
}

function splitLine(line: string, separator: RegExp): string[] {
  const cells = [""];
  // Every second piece is inside quotes, where nothing separates.
  (separator === SPREADSHEET ? line : line.trim()).split(/["“”]/).forEach((piece, index) => {
    const [first = "", ...rest] = index % 2 ? [piece] : piece.split(separator);
    cells.push(cells.pop() + first, ...rest);
  });
  return cells.map((cell) => cell.replaceAll("**", "").trim());
}
