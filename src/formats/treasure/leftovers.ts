import { blankClaim, type Claim } from "./claim.ts";
import type { Span } from "./find.ts";
import { QUANTITY } from "./quantity.ts";
import { countsIn, SEPARATOR } from "./subject.ts";
import { CONTAINER, EACH, HEDGE, HOLDS, METAL, TOTAL, VALUABLE, WORTH } from "./words.ts";

const ENTRY_ENDS = new RegExp(`${SEPARATOR}|$`, "gu");
const FILLER = new RegExp(
  String.raw`\b(?:${WORTH}|${EACH}|${HEDGE}|${TOTAL}|${HOLDS}|and|plus|also|or|in|of|an?|the|x|coins?|coinage|cash|loose|mixed|treasure|loot|respectively|reward|several|we|they|there)\b|[^\p{L}\d]`,
  "gu",
);
const EDGES =
  /^((?:[\s()\]>#*•:/–—-]|\+\s|\d+[.)]\s|(?:and|plus|&)\s|(?:treasure|loot):)*)(.*[^\s([:+&–—-])?/s;
const DESCRIBED = String.raw`(?:(?!(?:of|in|on|to|and|is|are|with|the|an?)\s)[\p{L}-]{1,20}\s){0,2}?`;
const TREASURE_IN_PROSE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:${QUANTITY}|an?|some|several)\s${DESCRIBED}(?:${METAL}\s(?!and\b)\p{L}{2,20}|${VALUABLE}(?<!stones?|bars?|furs?|jade|amber))|(?:${METAL}\s)?(?:coins|[cegps]p(?!\.?\s?\d)))\b(?!:|\s${CONTAINER}\b)`,
  "gu",
);
const LOOKS_LIKE_MONEY = /(?:\b|\d)[cegps]p\b|\b(?:coins|pieces)$|^[\d.,]+$/;

function leftover(flat: string, start: number, end: number): Claim {
  const unread = LOOKS_LIKE_MONEY.test(flat.slice(start, Math.min(end, start + 200)));
  const [count] = countsIn(flat, start, Math.min(end, start + 40));
  const counted = count?.start === start && count.end < end && !count.average ? count : undefined;
  const claim = unread
    ? blankClaim({ start, end }, "unread", "It needs both a number and a coin, such as “50 gp”.")
    : blankClaim({ start, end }, "unvalued");
  return unread
    ? claim
    : { ...claim, name: { start: counted?.end ?? start, end }, count: counted?.value ?? 1 };
}

/** In a list, every entry that says something and was given no value. */
function entriesIn(flat: string, gap: Span): Claim[] {
  const text = flat.slice(gap.start, gap.end);
  const entries: Claim[] = [];
  let from = 0;
  for (const { 0: separator, index } of text.matchAll(ENTRY_ENDS)) {
    const written = text.slice(from, index).replace(/\s(?:and|plus)\s{1,3}$/, "");
    const [, edge = "", entry = ""] = EDGES.exec(written) ?? [];
    const start = gap.start + from + edge.length;
    // Words that lead up to an amount or trail it say where it is: "a chest with", "in a sack".
    const leads =
      index === text.length &&
      gap.end < flat.length &&
      /(?:\b(?:with|of|holds?|holding|contain\w*|has|have|carr\w*|is|are|for)|[:(])\s*$/.test(
        written.slice(-24),
      );
    const trails = from === 0 && gap.start > 0 && /^\s*(?:in|from|under|on|inside|to|if)\s/.test(written);
    const isHeading =
      written.trimEnd().endsWith(":") ||
      (separator === "." && /^\d+$/.test(entry) && index + 2 < flat.length - gap.start);
    if (!leads && !trails && !isHeading && entry.replace(FILLER, "") !== "")
      entries.push(leftover(flat, start, start + entry.length));
    from = index + separator.length;
  }
  return entries;
}

/** In prose, only the phrases that name something precious. */
function phrasesIn(flat: string, gap: Span): Claim[] {
  return [...flat.slice(gap.start, gap.end).matchAll(TREASURE_IN_PROSE)]
    .filter(({ 0: phrase }) => phrase !== "coins")
    .map(({ 0: phrase, index }) => leftover(flat, gap.start + index, gap.start + index + phrase.length));
}

/** The claims, with what stands between them and has no value, in order. */
export function withLeftovers(flat: string, claims: readonly Claim[], prose: boolean): Claim[] {
  return [...claims, undefined].flatMap((claim, index) => {
    const gap = { start: claims[index - 1]?.end ?? 0, end: claim?.start ?? flat.length };
    return [...(prose ? phrasesIn : entriesIn)(flat, gap), ...(claim ? [claim] : [])];
  });
}
