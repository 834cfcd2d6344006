import { delimiterAmong, sampleLines } from "#formats/cells/delimiterAmong.ts";

/** What parts the cells in most lines with rolls in them. Absent where only spaces do. */
export function delimiterOf(text: string): string | undefined {
  const lines = sampleLines(text)
    .map((line) => line.replace(/^ +|\s#\s.*/g, ""))
    .filter((line) => /[\d+−-]/.test(line) && !/^(#\D|\/\/)/.test(line));
  // One number with a decimal comma, as in "12,0", is one cell.
  const numbered = lines.filter((line) => /^\d+,/.test(line));
  if (numbered.length > 2 && numbered.every((line) => /^\d+,0+$/.test(line))) return "\t";

  const best = delimiterAmong(lines);
  // Under the header "turn,roll", the bar of "1,3|4" is inside a cell.
  const isCommaHeaded = /^[^|\n]*\p{L},\p{L}[^|\n]*\n/u.test(text.slice(0, 1000));
  if (best?.delimiter === "|" && isCommaHeaded && lines.every((line) => line.includes(","))) return ",";
  if (!best || best.parted * 2 >= lines.length) return best?.delimiter;
  // Rows may leave off their empty cells, so that few but the header hold a delimiter.
  return lines.some((line) => /^\d+ +\d+\b/.test(line)) ? undefined : best.delimiter;
}
