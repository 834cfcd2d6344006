const OPEN_ENDED = /(?:\b(?:worth|valued|at|of|an?|the|and|with|for|to|each\s+is|total+ing)|[×(]|\d\sx)\s*$/i;
const CONTINUES =
  /^\s*(?:worth\b|valued\b|each\s*(?:[).,;]|$)|apiece\b|pieces\b|\(|(?:[cegps]\.?p|gold|silver|copper)\b(?!:| \d))/;
const STARTS_AFRESH = /^\s*(?:$|[-*•+#>|]|\d+[.)]\s|[a-z ]{1,20}:)/i;
/** A line this long that ends without a stop was probably wrapped. */
const FULL_LINE = 36;

function isWrapped(line: string, next: string, prose: boolean): boolean {
  if (line.trim() === "" || /^\s*#/.test(line) || STARTS_AFRESH.test(next.slice(0, 40))) return false;
  if (OPEN_ENDED.test(line.slice(-20)) || CONTINUES.test(next.slice(0, 20))) return true;
  // "2 silver" may go on with "daggers", but "43 gold" ends its entry.
  if (/\d\d (?:gold|silver|copper)\s*$/i.test(line.slice(-20)) && line.length < FULL_LINE) return false;
  const lowerCase = /^\s*\p{Ll}/u.test(next);
  const full = line.length >= FULL_LINE;
  return prose ? lowerCase || full : lowerCase && full && !/(?:\b|\d)[cegps]p\)?\s*$/i.test(line.slice(-20));
}

/**
 * The text in the one form that the patterns are written for, with every character still in its place:
 * lower case, plain digits and spaces, no emphasis marks, and a tab for a line break in mid-sentence.
 */
export function flatten(text: string, prose: boolean): string {
  return text
    .replace(/\r(?!\n)|[\u2028\u2029\f]/g, "\n")
    .replace(/[０-ｚ]/g, (wide) => wide.normalize("NFKC"))
    .split("\n")
    .map((line, index, lines) => {
      const next = lines[index + 1];
      return next === undefined ? line : line + (isWrapped(line, next, prose) ? "\t" : "\n");
    })
    .join("")
    .replace(/[^İ]+/g, (part) => part.toLowerCase()) // That one letter would grow by a character.
    .replace(/[^\S\n\t]|[_`\u200b]|(?<!(?:[\d)]|\dgp) ?)\*|\*(?! ?\d)/g, " ")
    .replaceAll("approx.", "approx ")
    .replaceAll("’", "'");
}
