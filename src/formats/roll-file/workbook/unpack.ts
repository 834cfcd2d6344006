import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Unreadable } from "#formats/roll-file/Unreadable.ts";

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_FILLED_CELLS = 3_000_000;
export const TOO_LARGE_UNPACKED =
  "The workbook unpacks past the limit of 100 MB or 3 million cells. Save it as CSV, and try that.";

/** A piece unpacks all at once, to a thousand times its size at most. */
const PIECE_BYTES = 4096;
/** The parts that hold cells or say how to read them, as against pictures and charts. */
const NEEDED = /^xl\/(_rels\/|worksheets\/)?[^/]+\.(xml|rels)$/;
const [SLASH, COLON, LETTER_C, CLOSE] = [..."/:c>"].map((character) => character.charCodeAt(0));

/** A workbook's parts by path, each in pieces. It stops as soon as a limit is passed, and throws on damage. */
export function unpack(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const unfilled = statedSizes(bytes);
  const parts = new Map<string, Uint8Array[]>();
  let cells = 0;
  const archive = new Unzip((file) => {
    if (!unfilled.has(file.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      const left = (unfilled.get(file.name) ?? 0) - piece.length;
      if (left < 0) throw new Error("A part is larger than the archive says");
      unfilled.set(file.name, left);
      cells += cellsIn(piece);
      if (cells > MAX_FILLED_CELLS) throw new Unreadable(TOO_LARGE_UNPACKED);
      pieces.push(piece);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  if ([...unfilled.values()].some((left) => left > 0)) throw new Error("A part is cut short");
  return parts;
}

/** From the archive's directory, without unpacking anything. */
function statedSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name === "content.xml") throw otherSpreadsheet("an OpenDocument (ods)");
      if (name.endsWith(".iwa")) throw otherSpreadsheet("a Numbers");
      if (NEEDED.test(name)) total += sizes.set(name, originalSize).get(name) ?? 0;
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) throw new Unreadable(TOO_LARGE_UNPACKED);
  return sizes;
}

function otherSpreadsheet(kind: string): Unreadable {
  return new Unreadable(
    `This is ${kind} file, which cannot be read here. Save it as CSV or xlsx, and try that.`,
  );
}

/** Counts the tags `</c>` and `</x:c>`. The few that a piece's edge cuts in two do not matter to a limit. */
function cellsIn(piece: Uint8Array): number {
  let cells = 0;
  for (let at = 1; at < piece.length; at++) {
    if (piece[at] !== LETTER_C || piece[at + 1] !== CLOSE) continue;
    if (piece[at - 1] === SLASH || (piece[at - 1] === COLON && piece[at - 3] === SLASH)) cells++;
  }
  return cells;
}
