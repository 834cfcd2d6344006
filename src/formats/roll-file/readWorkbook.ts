import { MAX_FILE_ROLLS, TOO_MANY_ROLLS } from "./limits.ts";
import type { Row, Sheet } from "./sheet.ts";
import { Unreadable } from "./Unreadable.ts";
import { TOO_LARGE_UNPACKED, unzip } from "./unzip.ts";
import { attribute, type Tag, tagsOf, unescaped } from "./xml.ts";

/** What a workbook's sheets share. */
interface Book {
  strings: string[];
  /** By the number of a cell's style. */
  isDateStyle: boolean[];
  /** The spreadsheet's number for 1 January 1970. */
  epochDay: number;
  /** Counted with the gaps between them, since one far-off cell makes a long row. */
  cells: number;
}

const MAX_CELLS = 20_000_000;
/** The built-in formats that show a date or a time (ECMA-376 part 1, 18.8.30). */
const DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const DAY_MILLISECONDS = 86_400_000;

/** The sheets of an xlsx file, each cell as text. A formula gives the value saved with it. Throws on damage. */
export async function readWorkbook(
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<Sheet[]> {
  const part = unzip(bytes);
  const links = [...tagsOf(await part("xl/_rels/workbook.xml.rels"))];
  const linked = (test: (link: Tag) => boolean): Promise<string> => {
    const link = links.find(test);
    const target = link ? attribute(link, "Target") : "";
    return part(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
  };
  const ofType = (type: string): Promise<string> => linked((link) => attribute(link, "Type").endsWith(type));

  const outline = [...tagsOf(await part("xl/workbook.xml"))];
  const book: Book = {
    strings: stringsIn(await ofType("/sharedStrings")),
    isDateStyle: dateStylesIn(await ofType("/styles")),
    epochDay: outline.some((tag) => /1|true/.test(attribute(tag, "date1904"))) ? 24_107 : 25_569,
    cells: 0,
  };
  const listed = outline.filter(({ name }) => name === "sheet");
  if (listed.length === 0 || listed.length > 1000) throw new Error("damaged");
  const sheets: Sheet[] = [];
  for (const sheet of listed) {
    const xml = await linked((link) => attribute(link, "Id") === attribute(sheet, "id"));
    if (!xml) throw new Error("damaged");
    sheets.push({ name: attribute(sheet, "name"), rows: rowsIn(xml, book) });
    onProgress?.(sheets.length / listed.length);
  }
  return sheets;
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  let previous = "";
  for (const { name, text } of tagsOf(xml)) {
    if (name === "si") strings.push("");
    // Text in several styles comes in several runs. A guide to pronunciation is no part of it.
    if (name === "t" && previous !== "rPh") strings.push(strings.pop() + unescaped(text));
    previous = name;
  }
  return strings;
}

function dateStylesIn(xml: string): boolean[] {
  const codes = new Map<string, string>();
  let styles: boolean[] = [];
  for (const tag of tagsOf(xml)) {
    const format = attribute(tag, "numFmtId");
    if (tag.name === "numFmt") codes.set(format, attribute(tag, "formatCode").slice(0, 255));
    if (tag.name === "cellXfs") styles = [];
    if (tag.name === "/cellXfs") break;
    if (tag.name !== "xf") continue;
    const code = codes.get(format)?.replace(/"[^"]*"|\[[^\]]*]|[\\_*]./g, "");
    styles.push(code ? /[dmyhs]/i.test(code) && !/standard/i.test(code) : DATE_FORMAT.test(format));
  }
  return styles;
}

function rowsIn(xml: string, book: Book): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let column = -1;
  let cell: Tag | undefined;
  let value = "";
  let previous = "";
  for (const tag of tagsOf(xml)) {
    const { name, text } = tag;
    if (name === "row") {
      row = { line: Number(attribute(tag, "r")) || row.line + 1, cells: [] };
      column = -1;
    } else if (name === "c") {
      column = columnOf(attribute(tag, "r")) ?? column + 1;
      cell = tag;
      value = "";
    } else if (name === "v" || (name === "t" && previous !== "rPh")) {
      value += unescaped(text);
    } else if (name === "/c" && cell) {
      const shown = cellText(cell, value, book).trim();
      if (shown) place(shown, row, column, book);
    } else if (name === "/row" && row.cells.length > 0) {
      row.isComment = /^(# |\/\/)/.test(row.cells[0] ?? "");
      if (rows.push(row) > MAX_FILE_ROLLS) throw new Unreadable(TOO_MANY_ROLLS);
    }
    previous = name;
  }
  return rows;
}

/** "AB12" is in column 27, counting from 0. */
function columnOf(reference: string): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters
    ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

function place(text: string, { cells }: Row, column: number, book: Book): void {
  book.cells += Math.max(1, column + 1 - cells.length);
  if (book.cells > MAX_CELLS) throw new Unreadable(TOO_LARGE_UNPACKED);
  while (cells.length < column) cells.push("");
  cells[column] = text;
}

function cellText(cell: Tag, value: string, { strings, isDateStyle, epochDay }: Book): string {
  const type = attribute(cell, "t") || "n";
  if (value === "") return "";
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return value;
  if (isDateStyle[Number(attribute(cell, "s"))]) {
    return new Date(Math.round((Number(value) - epochDay) * DAY_MILLISECONDS)).toJSON() ?? value;
  }
  // A spreadsheet shows 15 digits, so that a formula's 2.9999999999999996 is a 3.
  return value.length > 15 ? String(Number(Number(value).toPrecision(15))) : value;
}
