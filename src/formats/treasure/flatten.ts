import { LABEL, METAL } from "./words.ts";

const OPEN_ENDED = /(?:\b(?:worth|valued|at|of|an?|the|and|with|for|to|each\s+is|total+ing)|[×(]|\d\sx)\s*$/i;
const CONTINUES =
  /^\s*(?:worth\b|valued\b|each\s*(?:[).,;]|$)|apiece\b|pieces\b|\(|(?:[cegps]\.?p|[CEGPS]\.?P|platinum|gold|electrum|silver|copper)\b(?!:| \d))/;
const STARTS_AFRESH = /^\s*(?:$|[-*•+#>|]|\d+[.)]\s|[a-z ]{1,20}:)/i;
/** A sum broken at its thousands mark. After a label or another figure, the comma belongs to a list. */
const BROKEN_SUM = new RegExp(
  String.raw`(?<![\w.,+-]|(?:\d,|\b${LABEL})[\s.:]{1,2})\d[\d,]{0,6}(?:, {0,3}[\n\t]\s{0,9}|\s{1,9},|[.,]\s{1,9}(?=0)|(?<=worth \d), )(?=\d{3}[\d,]{0,8}\s{0,3}(?:[cegps]\.? ?p\b|${METAL}))`,
  "g",
);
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
 * lower case, plain digits and spaces, no emphasis marks, a tab for a line break in mid-sentence, and
 * underscores for one in mid-number.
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
    .replace(BROKEN_SUM, (start) => start.replace(/\s/g, "_"))
    .replaceAll("approx.", "approx ")
    .replaceAll("’", "'");
}
