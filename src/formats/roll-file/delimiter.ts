/** Where two part as many lines, the earlier wins: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ["\t", ";", "|", ","];

/** What parts the cells in most lines with rolls in them, or null where only spaces do. */
export function delimiterOf(text: string): string | null {
  const sample = text.slice(0, 100_000).replace(/"[^"]*"/g, "1");
  const lines = sample
    .split("\n", 500)
    .map((line) => line.replace(/^ +|\s#\s.*/g, ""))
    .filter((line) => /[\d+−-]/.test(line) && !/^(#\D|\/\/)/.test(line));
  // One number with a decimal comma, as in "12,0", is one cell.
  const numbered = lines.filter((line) => /^\d+,/.test(line));
  if (numbered.length > 2 && numbered.every((line) => /^\d+,0+$/.test(line))) return "\t";

  const parted = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const most = Math.max(...parted);
  const best = DELIMITERS[parted.findIndex((count) => count >= most * 0.7)] ?? null;
  if (most === 0) return null;
  if (most * 2 >= lines.length) return best;
  // Rows may leave off their empty cells, so that few but the header hold a delimiter.
  return lines.some((line) => /^\d+ +\d+\b/.test(line)) ? null : best;
}
