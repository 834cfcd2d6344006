import { type CoinValues, sumGp } from "./coins.ts";
import type { Find, Span } from "./find.ts";
import type { Mention } from "./mentions.ts";
import { QUANTITY, type Quantity, readQuantity } from "./quantity.ts";
import { type Count, countsIn, linkStart, type Subject, subjectIn } from "./subject.ts";
import { EACH, HOLDS, MEASURE, METAL, PRICE, TOTAL, VALUABLE, WORTH } from "./words.ts";

/** A find whose text is not filled in yet, with what is needed to tell whether it repeats others. */
export interface Claim extends Omit<Find, "text" | "name"> {
  name?: Span;
  /** `surely`: it can only be a total. `perhaps`: it is one if other finds add up to it. */
  sums?: "surely" | "perhaps";
  /** The count that "each" stands for, which later amounts in the same run share. */
  each?: Quantity;
}

/** How far back a subject is looked for. This bound is what keeps the reading linear. */
const REACH = 240;

const has = (source: string): RegExp => new RegExp(source, "u");
const SAYS_WORTH = has(String.raw`\b(?:${WORTH}|sold|sells?)\b|@`);
const SAYS_TOTAL = has(String.raw`\b${TOTAL}\b`);
const SAYS_EACH = has(String.raw`\b(?:${EACH}|every)(?!\p{L})`);
const SAYS_HOLDS = has(String.raw`\b${HOLDS}\b`);
const SAYS_PRICE = has(
  String.raw`\b${PRICE}\b(?!.*\b(?:${WORTH}|contain|hold|finds?\b|carr[iy]|has\b|reward|chest|pouch|purse))[^,;]{0,60}$|(?:[\s,][-−]|−)$(?<!^\s*-)|\bor\s+$`,
);
const IS_VALUABLE = has(String.raw`\b${VALUABLE}\b`);
const IS_HOARD = has(
  String.raw`^$|\b(?:treasure|hoard|loot|haul|lot|everything|grand|coins?|coinage|money|cash|room|area|level|this|these)\b`,
);
const IS_CONTAINER = has(
  String.raw`\b(?:chest|box|coffer|sack|bag|pouch|purse|urn|jar|pot|strongbox|body|corpse|reward|bounty)(?:e?s)?$`,
);
const RATE_AFTER = has(
  String.raw`^\s?(?:(?:per|an?|each|every)\s|/\s?)(?:${MEASURE}|night|person|head|meal|visit|trip)\b|^\s(?:${PRICE}(?<=fee|toll|fine|tax|bribe|debt)|weight|in\sweight|to\s(?:enter|pass|cross|hire))\b`,
);
const EACH_AFTER = has(
  String.raw`^(?:\s(?:value|worth))?\)?[\s,(]{0,3}(?:in\s)?(?:${EACH}(?!\p{L})(?!\s(?:of|${HOLDS}|worth|valued|\p{L}+\s${HOLDS})\b)|per\s\p{L}+|/\s?\p{L}{2,}\b(?<![cegps]p))\)?`,
);
const TOTAL_AFTER = has(
  String.raw`^(?:\s(?:value|worth))?[\s(]{0,3}(?:(?:in\s)?${TOTAL}|for\sthe\s(?:lot|set|pair)|as\sa\sset)\b(?![\s:=]*(?:of\s|value\W*)?\d)\)?`,
);
const TIMES_BEFORE = has(String.raw`(?<![\p{L}\d])(${QUANTITY})\s?(?:[x×*@]|\sat)\s{0,2}$`);
const TIMES_AFTER = /^\)?\s?\(?[x×*]\s?(\d{1,6})\b(?![.,]\d|\s?[cegps]p)\)?/;
const COUNT_BEFORE = has(String.raw`(?<![\p{L}\d])(${QUANTITY}|an?)\s+(?:\p{L}+\s)??$`);
const NOUN_AFTER = has(
  String.raw`^\s(?:(?:worth\sof|value|in|of)\s)?((?:(?!(?:and|or|an?|the|in|with|plus|on)\s)\p{L}+\s){0,2}?${VALUABLE})\b(?!\s(?:worth|valued|\(\d))|^\sworth\sof\s(?!coin|${METAL}(?!\s\p{L}))(\p{L}+(?:\s(?!and|in\b)\p{L}+)?)`,
);
const JOINS = /^[\s,]*(?:(?:and|&|\+|plus)\s*)?$/;

function sentenceStart(flat: string, floor: number, end: number): number {
  return floor + (/^.*(?:[.!?]\s|\n)/s.exec(flat.slice(floor, end))?.[0].length ?? 0);
}

/** Decides from the words around it what one sum of money is. */
export function classify(
  flat: string,
  mention: Mention,
  previous: Claim | undefined,
  coins: CoinValues,
): Claim {
  const { quantity, coin, figure } = mention;
  const rate = coins[coin];
  const span = { start: mention.start, end: mention.end };
  if (!quantity || !rate) {
    const doubt = quantity ? `These rules have no ${coin}.` : "The number cannot be read.";
    return { ...span, kind: "unread", count: 1, gp: 0, times: 1, average: false, doubt };
  }
  const floor = Math.min(span.start, Math.max(previous?.end ?? 0, span.start - REACH));
  const sentence = sentenceStart(flat, floor, span.start);
  const lead = flat.slice(sentence, span.start);
  const after = flat.slice(span.end, span.end + 60);
  const joined =
    previous && floor === previous.end && JOINS.test(flat.slice(floor, span.start)) && sentence === floor;
  const claim: Claim = {
    ...span,
    kind: "coins",
    count: 1,
    gp: 0,
    times: 1,
    average: quantity.average,
    doubt: quantity.doubt,
  };
  claim.amount = { ...figure, value: quantity.value, coin, withCoin: span };

  if (
    mention.inSeries &&
    previous?.kind === "item" &&
    /^[\s,/]*(?:and|&)?\s*$/.test(lead) &&
    sentence === floor
  ) {
    Object.assign(claim, { kind: "item", name: previous.name });
  } else if (
    SAYS_PRICE.test(lead) ||
    RATE_AFTER.test(after) ||
    (joined && previous.kind === "price" && !lead.includes(","))
  ) {
    Object.assign(claim, {
      kind: "price",
      doubt: "Taken for a price, a weight or an alternative, and not counted.",
    });
  } else {
    const subject = describe(flat, claim, sentence, after);
    if (mention.inSeries) claim.count = 1;
    else multiply(flat, claim, subject, lead, joined ? previous : undefined);
    if (/\d\s?%\s(?:chance|of)|chance\s(?:of|that)/.test(lead))
      claim.doubt ??= "Counted in full, though it is left to chance.";
  }
  if (claim.kind !== "item") claim.count = quantity.value * claim.times;
  claim.gp = sumGp([quantity.value * claim.times * rate]);
  return claim;
}

/** Finds what the amount is the value of, if anything, and whether it is called a total. */
function describe(flat: string, claim: Claim, sentence: number, after: string): Subject {
  const lead = flat.slice(sentence, claim.start);
  const noun = NOUN_AFTER.exec(after);
  const times =
    TIMES_BEFORE.exec(lead) ?? (noun && !/^\s(?:worth|in|of)\s/.test(after) ? COUNT_BEFORE.exec(lead) : null);
  const amountStart = times ? sentence + times.index : claim.start;
  const subject = subjectIn(flat, sentence, linkStart(flat, sentence, amountStart));
  const link = flat.slice(subject.end, amountStart);
  const name = flat.slice(subject.name.start, subject.name.end).trim();
  const worth = SAYS_WORTH.test(link) || /^\s(?:value|worth)\b(?!\sof)/.test(after);
  const totalAfter = TOTAL_AFTER.exec(after)?.[0] ?? "";
  const total =
    totalAfter !== "" ||
    SAYS_TOTAL.test(link) ||
    /^(?:grand\s)?total\b/.test(name) ||
    (/^\s*=/.test(link) && !name);
  const clause = link.includes(",") || /\b(?:and|has|have|with|is|are|in|of)\b/.test(link);
  const perItem = SAYS_EACH.test(link) || EACH_AFTER.test(after);
  const named = !clause && (IS_VALUABLE.test(name) || (/[([]/.test(link) && !IS_CONTAINER.test(name)));
  const hoard = IS_HOARD.test(name) && !IS_VALUABLE.test(name) && !subject.count;

  if (times) {
    claim.each = readQuantity(times[1]?.replace(/^an?$/, "1") ?? "") ?? undefined;
    claim.start = amountStart;
  }
  if (noun) {
    const end = claim.end + noun[0].length;
    Object.assign(claim, {
      kind: "item",
      end,
      name: { start: end - (noun[1] ?? noun[2] ?? "").length, end },
    });
  } else if (
    !hoard &&
    (worth || named || (IS_VALUABLE.test(name) && (perItem || total) && !SAYS_HOLDS.test(link)))
  ) {
    Object.assign(claim, {
      kind: "item",
      start: subject.start,
      name: subject.name,
      count: subject.count?.value ?? 1,
    });
  } else if (total || (worth && !perItem)) {
    claim.sums =
      hoard && total && !SAYS_HOLDS.test(link.replace(/\b(?:is|are)\b/, "")) ? "surely" : "perhaps";
    if (worth && !total) claim.kind = "item";
    if (hoard) claim.start = subject.start;
  } else if (worth) {
    claim.kind = "item";
  }
  if (!noun) claim.end += totalAfter.length;
  if (total && !perItem) claim.each ??= { value: 1, average: false };
  return subject;
}

/** Applies "each", "3 ×" and the like. */
function multiply(
  flat: string,
  claim: Claim,
  subject: Subject,
  lead: string,
  joined: Claim | undefined,
): void {
  const after = flat.slice(claim.end, claim.end + 60);
  const times = TIMES_AFTER.exec(after);
  const eachAfter = EACH_AFTER.exec(after)?.[0];
  const clause = claim.kind === "item" ? lead.slice(subject.start - (claim.amount?.start ?? 0)) : lead;
  if (times) claim.each = { value: Number(times[1]), average: false };
  claim.end += (times?.[0] ?? eachAfter ?? "").length;

  if (!claim.each && (eachAfter || SAYS_EACH.test(clause) || lead.includes("@"))) {
    claim.each = (claim.kind === "item" && subject.count) || countBefore(flat, claim);
  } else if (
    joined?.kind === "coins" &&
    claim.kind === "coins" &&
    joined.each &&
    !/each|piece|ea\b/.test(flat.slice(joined.end - 6, joined.end))
  ) {
    if (joined.start === joined.amount?.withCoin.start && joined.end === joined.amount.withCoin.end)
      claim.each ??= joined.each;
  }
  if (claim.each) {
    claim.times = claim.each.value;
    claim.average ||= claim.each.average;
    claim.doubt ??= claim.each.doubt;
    if (claim.times !== 1) claim.count = claim.times;
  } else if (claim.kind === "item" && claim.count > 1 && !/\bpair\b/.test(lead)) {
    claim.doubt ??= "Taken as the value of them all. Add “each” if it is for one.";
  }
}

/** Who or what "each" refers to, where the amount's own phrase does not say: the nearest plural with a count. */
function countBefore(flat: string, claim: Claim): Quantity {
  const end = claim.amount?.withCoin.start ?? claim.start;
  const floor = Math.max(0, end - 2 * REACH);
  const paragraph = floor + Math.max(0, flat.slice(floor, end).search(/\n\s*\n(?!.*\n\s*\n)/s));
  const inAside = ({ start }: Count): boolean => /^[^(]*\)./s.test(flat.slice(start + 4, end));
  const counts = countsIn(flat, paragraph, end).filter(
    (count) =>
      /^\)|^\s*(?![cegps]\.?p|(?:\p{L}+\s)?(?:pieces|coins)\b)(?:[\p{L}-]+,?\s+){0,3}?\p{L}+(?:s|men|folk|i|ae)\b/u.test(
        flat.slice(count.end, Math.min(end, count.end + 60)),
      ) && !inAside(count),
  );
  const nearest = counts.at(-1);
  if (!nearest)
    return {
      value: 1,
      average: false,
      doubt: "Counted once, since the text does not say how many there are.",
    };
  // A sentence names its owners before their belongings: "6 orcs with 2 spears".
  const sentence = sentenceStart(flat, paragraph, nearest.start);
  const count = claim.kind === "item" ? nearest : (counts.find(({ start }) => start >= sentence) ?? nearest);
  const sure = count === nearest && sentenceStart(flat, count.start, end) === count.start;
  return { ...count, doubt: sure ? undefined : `“Each” was taken to mean ${count.value} of them.` };
}
