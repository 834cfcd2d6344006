/** Where two part as many lines, the earlier wins: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ["\t", ";", "|", ","];

/** The first lines of a text, with each quoted cell replaced, so that what it holds parts nothing. */
export function sampleLines(text: string): string[] {
  return text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, "1")
    .split("\n", 500);
}

/** What parts the cells in most lines, and the most lines that any delimiter parts. Null where none does. */
export function delimiterAmong(lines: readonly string[]): { delimiter: string; parted: number } | null {
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const parted = Math.max(...counts);
  const delimiter = DELIMITERS[counts.findIndex((count) => count >= parted * 0.7)];
  return delimiter && parted > 0 ? { delimiter, parted } : null;
}
