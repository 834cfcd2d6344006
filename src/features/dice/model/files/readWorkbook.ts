import { unzipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { decodeText } from "../../../../core/text/decodeText.ts";
import type { Sheet } from "./sheet.ts";

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_CELLS = 20_000_000;

/** The sheets of an xlsx file, or null where it would unpack past the limits. Throws if it is damaged. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[] | null> {
  if (isTooLarge(bytes)) return null;
  const sheets = await readExcelFile(new Uint8Array(bytes).buffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(asText) }))
      .filter(({ cells }) => cells.some(Boolean))
      .map((row) => ({ ...row, isComment: /^(# |\/\/)/.test(row.cells[0] ?? "") })),
  }));
}

function asText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? "?") : String(cell ?? "").trim();
}

/** A small file can unpack to gigabytes, or hold one far-off cell up to which every row would be filled. */
function isTooLarge(bytes: Uint8Array): boolean {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      unpacked += Math.max(size, originalSize);
      return unpacked <= MAX_UNPACKED_BYTES && name.endsWith(".xml");
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) return true;
  return Object.values(parts).reduce((cells, part) => cells + cellsSpanned(part), 0) > MAX_CELLS;
}

function cellsSpanned(part: Uint8Array): number {
  const xml = decodeText(part);
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", row, empty] of (xml.ok ? xml.value : "").matchAll(
    /\sr=["']([A-Z]*)(\d+)["'][^<>/]*(\/)?/g,
  )) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((place, letter) => place * 26 + letter.charCodeAt(0) - 64, 0);
    if (!empty) columns = Math.max(columns, column);
  }
  return rows * columns;
}
