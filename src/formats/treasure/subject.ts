import type { Span } from "./find.ts";
import { QUANTITY, type Quantity, readQuantity } from "./quantity.ts";
import { ADJECTIVE, EACH, HEDGE, HOLDS, LABEL, MEASURE, TOTAL, WORTH } from "./words.ts";

export interface Count extends Quantity, Span {}

/** The thing that an amount is the value of. Its span starts at its count or article. */
export interface Subject extends Span {
  name: Span;
  count?: Count;
}

/** Where one entry of a list, or one clause, gives way to the next. */
export const SEPARATOR = String.raw`[\n;•|]|,(?<!\b${ADJECTIVE},)(?<!\d,(?=\d))|[.!?](?=\s|$)|\s(?:and|&|\+|plus)\s+(?=(?:an?|the|some)\s|${QUANTITY}\s)`;

const COUNT = new RegExp(
  String.raw`(?<![\p{L}\d+/#-]|\d[.,]|\b${LABEL}[\s.:]{1,2})(?:(?<figure>${QUANTITY})(?:\s?[x×](?!\p{L})|(?=\s(?!\s*${MEASURE}\b)|\)|$|(?<=\d)[a-z]{3,20}s\b))|(?:a\s)?(?<pair>pair\sof|brace\sof|both|twin)\b)|(?<!\p{L})[x×]\s?(?<times>\d{1,6})\b`,
  "gu",
);
const LINK = new RegExp(
  String.raw`(?:[\s,:=(\[|~@–—-]|\b(?:${WORTH}|${EACH}|${HEDGE}|${TOTAL}|that|which|is|are|they|it|would|will|can|could|be|has|have|with|an?|of|at|in|for|and|all|base|gp)(?!\p{L}))`,
  "uy",
);
const LAST_WORD = /(?:\p{L}+|[^\p{L}])$/u;
const BOUNDARY = new RegExp(
  String.raw`${SEPARATOR}|:|^\s*(?:and|&|\+|plus)\s|\b${HOLDS}\s+(?=(?:an?|the)\s|${QUANTITY}\s)(?<!with\s+)`,
  "gu",
);
const ORNAMENT = /^(?:[\s([)\]>#+*•–—-]|\d+[.)]\s|(?:and|plus|also)\s)*/;

/** The numbers in a stretch of flattened text that count something. */
export function countsIn(flat: string, start: number, end: number): Count[] {
  return [...flat.slice(start, end).matchAll(COUNT)].flatMap((match) => {
    const { figure, pair, times } = match.groups ?? {};
    const quantity = readQuantity(pair ? "2" : (figure ?? times ?? ""));
    const at = start + match.index;
    return quantity ? [{ ...quantity, start: at, end: at + match[0].length }] : [];
  });
}

/** Steps back from an amount over the words that tie it to its subject: ", each worth about". */
export function linkStart(flat: string, floor: number, end: number): number {
  let start = end;
  for (;;) {
    const word = LAST_WORD.exec(flat.slice(Math.max(floor, start - 16), start))?.[0];
    if (!word) return start;
    LINK.lastIndex = start - word.length;
    if (!LINK.test(flat) && !/^(?:sells?|sold|least|up|to|told)$/.test(word)) return start;
    start -= word.length;
  }
}

/** The last phrase of a stretch of text. */
export function subjectIn(flat: string, floor: number, end: number): Subject {
  const boundary = [...flat.slice(floor, end).matchAll(BOUNDARY)].at(-1);
  let start = floor + (boundary ? boundary.index + boundary[0].length : 0);
  start += ORNAMENT.exec(flat.slice(start, end))?.[0].length ?? 0;
  // The first count: the rings in "5 rings set with 2 rubies", and the gems in "a pouch with 3 gems".
  const [count] = countsIn(flat, start, end);
  const article = /^(?:an?|the)\s+/.exec(flat.slice(start, end))?.[0] ?? "";
  if (!count || !/^\W*(?:(?:an?|the)\s+)?$/.test(flat.slice(start, count.start))) {
    const trailing = count && /^\W*$/.test(flat.slice(count.end, end));
    return { start, end, count, name: { start: start + article.length, end: trailing ? count.start : end } };
  }
  return { start, end, count, name: { start: count.end, end } };
}
