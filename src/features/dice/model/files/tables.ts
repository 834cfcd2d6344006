import { isNumber, isOccasion, isWord, numberIn } from "./cell.ts";
import { roleOf, soundsLikeDie } from "./heading.ts";
import { kindNamed, withoutKind } from "./kindNamed.ts";
import { NO_ROLL, quoted, type Report } from "./report.ts";
import { filledCells, type Row, type Sheet, textOf } from "./sheet.ts";

/** A run of rows with rolls in them, and what stands above it. */
export interface Table {
  titles: string[];
  header: string[];
  rows: Row[];
}

const MOST_ROWS_ABOVE = 30;

/** A sheet's tables. It has several where a heading such as "Blue d6" starts another die. */
export function tablesOf({ rows, isSpaced = false }: Sheet, report: Report): Table[] {
  const numeric = numericColumns(rows);
  const start = firstDataRow(rows, numeric);
  const tables: Table[] = [];
  let above = rows.slice(0, start);
  let lastLine = 0;

  for (const row of rows.slice(start)) {
    if (!hasRolls(row)) {
      above.push(row);
      continue;
    }
    const current = tables.at(-1);
    if (!current || above.length > 0) {
      const next = { ...headingsIn(above, numeric, isSpaced), rows: [] };
      const heading = current && above.find((one) => startsTable(one, current, numeric, lastLine));
      if (heading)
        report.note(`Line ${heading.line} ${quoted(textOf(heading))} was taken to start another die.`);
      if (heading && next.header.length === 0 && current.header.length > 1) next.header = current.header;
      if (heading || !current) tables.push(next);
      const used = heading || !current ? next.header.filter(Boolean).join(" ") : "";
      skipAll(
        above.filter((one) => textOf(one) !== used),
        report,
      );
      above = [];
    }
    tables.at(-1)?.rows.push(row);
    lastLine = row.line;
  }
  skipAll(above, report);
  return tables;
}

function skipAll(rows: readonly Row[], report: Report): void {
  // The rules of a Markdown table are not worth a mention.
  for (const row of rows) if (!isRule(row)) report.skip(NO_ROLL, row.line, textOf(row));
}

function isRule(row: Row): boolean {
  return (
    /^[:+ ]*[-=_*]{3}[-=_*:+ ]*$|^(:?-+:? ?){2,}$/.test(textOf(row).slice(0, 200)) &&
    /--|:|[=_*]/.test(textOf(row))
  );
}

function hasRolls(row: Row): boolean {
  return !row.isComment && row.cells.some(isNumber) && !(row.cells[0]?.startsWith("--") && isRule(row));
}

/** The places of the columns that mostly hold numbers, going by the first few hundred rows. */
function numericColumns(rows: readonly Row[]): number[] {
  const balance: number[] = [];
  for (const { cells } of rows.slice(0, 500).filter(hasRolls)) {
    cells.slice(0, 1000).forEach((cell, at) => {
      balance[at] = (balance[at] ?? 0) + Number(isNumber(cell)) - Number(isWord(cell));
    });
  }
  return balance.flatMap((lead, at) => (lead > 0 ? [at] : []));
}

/** Titles may hold numbers too ("Sides, 20"), so a known header below them counts for more than those do. */
function firstDataRow(rows: readonly Row[], numeric: readonly number[]): number {
  const top = rows.slice(0, Math.min(MOST_ROWS_ABOVE, rows.length / 2));
  const header = top.findIndex(
    (row) => !row.isComment && !hasRolls(row) && numeric.some((at) => roleOf(row.cells[at] ?? "")),
  );
  const isTitle = (row: Row): boolean => row.isComment || !(numberIn(filledCells(row)[0] ?? "") <= 100);
  const from = header > 0 && top.slice(0, header).every(isTitle) ? header : 0;
  const found = rows.findIndex(
    (row, index) =>
      index >= from &&
      hasRolls(row) &&
      (numeric.length === 0 || numeric.some((at) => isNumber(row.cells[at] ?? ""))),
  );
  return found < 0 ? rows.length : found;
}

function headingsIn(
  above: readonly Row[],
  numeric: readonly number[],
  isSpaced: boolean,
): Omit<Table, "rows"> {
  const width = (numeric.at(-1) ?? 0) + 1;
  const lines = above
    .slice(-MOST_ROWS_ABOVE)
    .filter((row) => !isRule(row))
    .map((row) => (isSpaced && !row.isComment ? { ...row, cells: spacedHeadings(row, width) } : row));
  const hasRole = ({ cells }: Row): boolean => numeric.some((at) => roleOf(cells[at] ?? ""));
  const headers = lines.filter((row) => {
    const covered = numeric.filter((at) => row.cells[at]).length;
    if (row.isComment)
      return row.cells.length > 1 && !isSpaced && row.cells.every((cell) => roleOf(cell.replace("#", "")));
    if (filledCells(row).length === 1)
      return covered === 1 && (numeric.length === 1 || (!row.cells[0] && numeric.length === 2));
    return covered * 2 >= Math.max(1, numeric.length) || hasRole(row);
  });
  const header = headers.findLast(hasRole) ?? headers.at(-1);
  const cells = header?.cells.map((cell) => (header.isComment ? cell.replace(/^# */, "") : cell)) ?? [];
  // Names may stand in one row and their kinds in the next.
  const names =
    cells.every((cell) => !withoutKind(cell)) && cells.length > 1 ? headers.at(-2)?.cells : undefined;
  return {
    header: cells.map((cell, at) => `${names?.[at] ?? ""} ${cell}`.trim()),
    titles: lines.filter((row) => row !== header).map(textOf),
  };
}

/** Words are headings only where there is one for each column. Otherwise they are one title. */
function spacedHeadings(row: Row, width: number): string[] {
  const paired = textOf(row).match(/\S+(?: (?:d\d+\b|#|no\b\.?))?/gi) ?? [];
  const fits = (cells: string[]): boolean =>
    width > 1 && (cells.length === width || (cells.length > width && cells.every(roleOf)));
  return [row.cells, paired].find(fits) ?? [textOf(row)];
}

/** Whether a row without rolls heads another die, and is not a note, a typo or the header once more. */
function startsTable(row: Row, current: Table, numeric: readonly number[], lastLine: number): boolean {
  const text = textOf(row);
  if (isRule(row) || text === current.header.filter(Boolean).join(" ")) return false;
  const inColumns = numeric.map((at) => row.cells[at] ?? "").filter(isWord);
  const isApart = row.line > lastLine + 1;
  const isFirstNamed = current.titles.length > 0 || current.header.some((cell) => cell && !roleOf(cell));
  if (row.isComment) return isFirstNamed && soundsLikeDie(text);
  if (inColumns.length === 0 && filledCells(row).length > 1) return false;
  if (inColumns.some(kindNamed) || (inColumns.length > 1 && inColumns.some(roleOf))) return true;
  if (isOccasion(text) || current.header.some((cell) => roleOf(cell) === "name")) return false;
  return (isFirstNamed && soundsLikeDie(text)) || (isApart && (isFirstNamed || soundsLikeDie(text)));
}
