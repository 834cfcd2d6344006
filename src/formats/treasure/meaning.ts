import { blankClaim, type Claim } from "./claim.ts";
import { QUANTITY, readQuantity } from "./quantity.ts";
import { linkStart, type Subject, subjectIn } from "./subject.ts";
import { type Surroundings, sentenceStart } from "./surroundings.ts";
import { CONTAINER, EACH, HOLDS, METAL, pattern, TOTAL, VALUABLE, WORTH } from "./words.ts";

const SAYS_WORTH = pattern`\b(?:${WORTH}|sold|sells?)\b|@|^\s+at\s+$`;
const WORTH_AFTER = /^\s(?:(?:in\s)?value|worth(?=\s*(?:$|[),.;])))\b/;
const SAYS_TOTAL = pattern`\b${TOTAL}\b`;
const TOTAL_AFTER = pattern`^(?:\svalue)?[\s(]{0,3}(?:(?:in\s)?${TOTAL}|for\s(?:the\s(?:lot|set|pair)|both|all)|as\sa\sset)\b(?![\s:=]*(?:of\s|value\W*)?\d)(?:\svalue)?\)?`;
const SAYS_HOLDS = pattern`\b(?!is\b|are\b)${HOLDS}\b`;
const SAYS_EACH = pattern`\b${EACH}`;
const IS_VALUABLE = pattern`\b${VALUABLE}\b`;
const IS_CONTAINER = pattern`\b${CONTAINER}\b`;
const IS_HOARD =
  /\b(?:total|treasure|hoard|loot|haul|lot|everything|coins|coinage|money|cash|contents)\b(?!\s(?:map|chest|box))/;
const DEFINITE = /\b(?:the|this|these|all|whole|entire|everything)\b/;
const TIMES_BEFORE = pattern`(?<![\p{L}\d])(${QUANTITY})\s?(?:[x×*@]|\sat)\s{0,2}$`;
const COUNT_BEFORE = pattern`(?<![\p{L}\d])(${QUANTITY}|an?)\s+(?:(?!${HOLDS})\p{L}+(?<!s)\s)??$`;
const ADJECTIVES = String.raw`(?:(?!(?:and|or|an?|the|in|with|plus|on|each|for|to|from|under)\s)\p{L}+ ){0,2}?`;
const NOUN_AFTER = pattern`^ (?:value\s)?(${ADJECTIVES}${VALUABLE}(?: of \p{L}+)?)\b(?!\s(?:worth|valued|\(\d+\s?[cegps]))`;
const GOODS_AFTER = pattern`^'?\s(?:worth\sof\s(?!(?:\p{L}+\s)?coin|${METAL}(?!\s\p{L}))(\p{L}+(?: (?!and\b|in\b|is\b)\p{L}+)?)|(?:in|of)\s(${ADJECTIVES}${VALUABLE})\b)`;
const THING_NAMED = pattern`\b(?:an?|the|${QUANTITY})\s(?:(?!an?\s|the\s)\p{L}+\s){0,3}${VALUABLE}\b`;

/** Whether an amount is coins, the value of something, or perhaps a total. Its figures are still to be filled in. */
export function meaningOf(around: Surroundings): Claim {
  return namedAfter(around) ?? namedBefore(around);
}

/** "3 × 50 gp gems", "a 500 gp ruby", "200 gp worth of silk". */
function namedAfter({ mention, start, lead, after }: Surroundings): Claim | undefined {
  const goods = GOODS_AFTER.exec(after);
  const noun = goods ?? NOUN_AFTER.exec(after);
  if (!noun) return undefined;
  const end = mention.end + noun[0].length;
  const name = { start: end - (noun[1] ?? noun[2] ?? "").length, end };
  const count = goods ? null : (TIMES_BEFORE.exec(lead) ?? COUNT_BEFORE.exec(lead));
  const each = readQuantity(count?.[1]?.replace(/^an?$/, "1") ?? "1") ?? undefined;
  return { ...blankClaim({ start: count ? start + count.index : mention.start, end }, "item"), name, each };
}

function namedBefore(around: Surroundings): Claim {
  const { flat, mention, start, lead, after } = around;
  const times = TIMES_BEFORE.exec(lead);
  const amountStart = times ? start + times.index : mention.start;
  const subject = subjectIn(flat, start, linkStart(flat, start, amountStart));
  const phrase = flat.slice(subject.start, subject.end);
  const link = flat.slice(subject.end, amountStart);
  const tail = TOTAL_AFTER.exec(after)?.[0] ?? WORTH_AFTER.exec(after)?.[0] ?? "";
  const worth = SAYS_WORTH.test(link) || WORTH_AFTER.test(after);
  const total = SAYS_TOTAL.test(link) || TOTAL_AFTER.test(after) || /^(?:grand\s)?total\b/.test(phrase);
  const claim = blankClaim({ start: amountStart, end: mention.end + tail.length }, "coins");
  if (times || total) claim.each = readQuantity(times?.[1] ?? "1") ?? undefined;

  const precious = IS_VALUABLE.test(phrase);
  const holds = SAYS_HOLDS.test(worth ? "" : link) || SAYS_HOLDS.test(phrase.slice(-12));
  if (!precious && !subject.count && (phrase === "" || IS_HOARD.test(phrase))) {
    if (total || (worth && DEFINITE.test(phrase))) {
      return { ...claim, start: subject.start, sums: holds ? "perhaps" : "surely" };
    }
    if (!worth) return claim;
    return { ...asItem(claim, phrase === "" ? thingBefore(around, subject) : subject), sums: "perhaps" };
  }
  // With nothing but a bracket, a dash or a space between them, a name and an amount belong together.
  const apposed = !/,|\b(?:and|with|of|in|is|are)\b/.test(link) && !holds;
  const valued = precious
    ? apposed || (!holds && (total || SAYS_EACH.test(link + after.slice(0, 8))))
    : apposed && /[([]/.test(link) && !IS_CONTAINER.test(phrase);
  if (worth || valued) return asItem(claim, subject);
  return { ...claim, sums: total ? "perhaps" : undefined };
}

function asItem(claim: Claim, { start, name, count }: Subject): Claim {
  return { ...claim, kind: "item", start, name, things: count };
}

/** What "it" is in "A ruby lies on the altar. It is worth 500 gp." */
function thingBefore({ flat, floor, start }: Surroundings, otherwise: Subject): Subject {
  const from = sentenceStart(flat, floor, Math.max(floor, start - 2));
  const thing = THING_NAMED.exec(flat.slice(from, start));
  if (!thing) return otherwise;
  return subjectIn(flat, from + thing.index, from + thing.index + thing[0].length);
}
