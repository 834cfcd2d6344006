import type { Claim } from "./claim.ts";
import { QUANTITY, type Quantity, readQuantity } from "./quantity.ts";
import { type Count, countsIn } from "./subject.ts";
import { REACH, type Surroundings, sentenceStart } from "./surroundings.ts";
import { EACH, HOLDS, MEASURE, pattern } from "./words.ts";

const TIMES_AFTER = /^\)?\s?\(?[x×*]\s?(\d{1,6})\b(?![.,]\d|\s?[cegps]\.?p)\)?/;
const EACH_AFTER = pattern`^\)?[\s,(]{0,3}(?:in\s|for\s)?(?:${EACH}(?!\p{L})(?!\s(?:of|worth|valued|(?:\p{L}+\s)?(?!with)${HOLDS})\b)|per\s\p{L}+|/\s?\p{L}{2,}\b(?<![cegps]p))\)?`;
/** "Each" said of the things that the amount is the value of. */
const EACH_IS_WORTH = pattern`\beach\b(?!.*\b(?:${HOLDS}(?<!is|are)|with)\s(?!an?\s(?:\p{L}+\s)?value))[^.;]*$`;
/** "Each" said of those who have it, with nobody else named since. */
const EACH_HAS = pattern`\b(?:each|every)\b(?!\s(?:side|end|wall|corner|turn|round|time|day|other)\b)(?!.*(?:[,;]|\band|\bbut|\bwhile)\s(?:and\s)?(?:the|their|one|there)\s)[^;]*$`;
const BY_MEASURE = pattern`^(${QUANTITY})\s${MEASURE}\b.*(?:\sper\s|/)`;
const SAME_LIST = pattern`^[\s,)]*(?:(?:and|&|\+|plus)\s+)?$`;
const PLURAL = pattern`^\)|^\s*(?![cegps]\.?p|(?:\p{L}+\s)?(?:pieces|coins)\b)(?:[\p{L}-]+,?\s+){0,3}?\p{L}+(?:s|men|folk|i|ae)\b`;

/** Applies "each" and "× 3". The claim's end moves past them. */
export function withCounts(claim: Claim, around: Surroundings): Claim {
  const { flat, mention, start, lead, previous } = around;
  const after = flat.slice(claim.end, claim.end + 60);
  const times = TIMES_AFTER.exec(after);
  const end = claim.end + ((times ?? EACH_AFTER.exec(after))?.[0].length ?? 0);
  // In "2 gp and 10 sp each", the word covers both.
  const trailing = EACH_AFTER.test(after) || EACH_AFTER.test(flat.slice(mention.runEnd, mention.runEnd + 60));
  const outsideAsides = lead.replace(/\([^()]*\)/g, "");
  const eachIsWorth =
    claim.kind === "item" && EACH_IS_WORTH.test(flat.slice(Math.max(start, claim.start), mention.start));
  const sameList = previous && SAME_LIST.test(flat.slice(start, claim.start)) ? previous : undefined;

  let { each } = claim;
  if (times) each = { value: Number(times[1]), average: false };
  else if (trailing || eachIsWorth || lead.includes("@")) {
    const sameRun =
      sameList?.amount?.withCoin.end === start && claim.kind === "coins" ? sameList.each : undefined;
    each ??=
      claim.things ??
      measureOf(flat.slice(claim.start, end)) ??
      sameRun ??
      countBefore(around, mention.start, claim.kind === "item");
  }
  const owned = !eachIsWorth && !(trailing && claim.kind === "coins") && EACH_HAS.test(outsideAsides);
  const ownersEnd = start + lead.search(/\b(?:each|every)\b(?![^(]*\))/);
  const owners = owned ? ownersAt(around, ownersEnd) : sameList?.owners;
  return { ...claim, end, each, owners: claim.sums === "surely" ? undefined : owners };
}

/** The 20 in "20 pounds of pepper worth 2 gp per pound". */
function measureOf(text: string): Quantity | null {
  const figure = BY_MEASURE.exec(text)?.[1];
  return figure ? readQuantity(figure) : null;
}

/** "Each of the 6 orcs", or else whoever was counted before the word. */
function ownersAt(around: Surroundings, each: number): Quantity {
  const { flat, mention } = around;
  const [count] = countsIn(flat, each, mention.start);
  return count && /^\w+\sof\s(?:the|these)?\s?$/.test(flat.slice(each, count.start))
    ? count
    : countBefore(around, each, false);
}

/** What "each" refers to where its own phrase does not say: a plural with a count, earlier in the paragraph. */
function countBefore({ flat, start: since }: Surroundings, end: number, things: boolean): Quantity {
  const floor = Math.max(0, end - 2 * REACH);
  const paragraph = floor + (/^.*\n[^\S\n]*\n/s.exec(flat.slice(floor, end))?.[0].length ?? 0);
  const isPlural = (count: Count): boolean =>
    PLURAL.test(flat.slice(count.end, Math.min(end, count.end + 60)));
  // "Goblins (5)" is a count, but the numbers of a stat block are not.
  const inAside = (count: Count): boolean =>
    flat[count.end] !== ")" ? /^[^(]*\)/.test(flat.slice(count.end, end)) : flat[count.start - 1] !== "(";
  const counts = countsIn(flat, paragraph, end).filter((count) => isPlural(count) && !inAside(count));
  const nearest = counts.at(-1);
  if (!nearest)
    return {
      value: 1,
      average: false,
      doubt: "Counted once, since the text does not say how many there are.",
    };
  // A sentence names owners before their belongings: "6 orcs with 2 spears".
  const sentence = nearest.start >= since ? since : sentenceStart(flat, paragraph, nearest.start);
  const count = things ? nearest : (counts.find(({ start }) => start >= sentence) ?? nearest);
  const sure = count === nearest && sentenceStart(flat, count.start, end) === count.start;
  return { ...count, doubt: sure ? undefined : `“Each” was taken to mean ${count.value} of them.` };
}
