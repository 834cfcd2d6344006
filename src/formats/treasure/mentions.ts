import type { Coin } from "#core/coins/coins.ts";
import type { Span } from "./find.ts";
import { QUANTITY, type Quantity, readQuantity } from "./quantity.ts";
import { AFTER_MONEY, LABEL, METAL, pattern, VALUABLE, WORTH } from "./words.ts";

/** A figure with a coin, before anything is known of what it means. */
export interface Mention extends Span {
  figure: Span;
  /** Null where the figure cannot be read. */
  quantity: Quantity | null;
  coin: Coin;
  /** One of a run of values that share a coin: "10, 50 and 100 gp". */
  inSeries?: boolean;
  /** The end of the last amount that is joined to this one by nothing but "and". */
  runEnd: number;
}

const GAP = String.raw`[ \t]{0,6}`;
const SHORT = String.raw`[cegps](?:p(?:s|v|'s)?|\. ?p\.?)(?![\p{L}])`;
const AGED = String.raw`(?:(?:ancient|old|loose|shiny|tarnished|assorted|small|large|antique|more|\p{L}{2,9}(?:ish|en|ian))\s){0,2}`;
const LONG = String.raw`(?:${METAL}[\s-]{1,4}(?:pieces?|coins?|pcs?|sovereigns?|pennies|shillings|marks|florins|ducats)(?!\s(?:of\s(?:jewel|art)|purse|pouch))|(?:pieces|coins)\sof\s${METAL}|coppers|silvers)\b`;
const UNIT = String.raw`(?<unit>${SHORT}|${AGED}${LONG})|(?:in\s)?(?<metal>${METAL}\b|plat\b|(?<=\d)g\b|(?<=\d[gs],? ?\d{1,6})[sc]\b)`;
const FIGURE_FIRST = String.raw`(?<figure>${QUANTITY}|a(?:\ssingle)?(?=\s${LONG}))\+?${GAP}-?(?:${UNIT})`;
const COIN_FIRST = String.raw`(?<label>[cegps]p(?<!see\spp|\(pp)${GAP}[:=]?|${METAL}(?:\s(?:pieces|coins))?(?:[:=\t]|(?= \d)(?<=(?:^|[\n,;]) ?\w+))(?!${GAP}${QUANTITY}${GAP}${SHORT}))${GAP}(?<after>${QUANTITY})(?![.,]?\d|${GAP}(?!${SHORT}[:\s]{0,3}\d|and\b|${METAL}:)[\p{L}%])`;
const MENTION = new RegExp(
  String.raw`(?:(?<![\p{L}\d]|\d[.,])|(?<=\d ?[cegps]p|[\d ]x)(?=\d))(?:${FIGURE_FIRST}|${COIN_FIRST})`,
  "dgu",
);
const VAGUE = /\b(?:several|few|many|couple(?: of)?)\s$/;
const IS_METAL = new RegExp(METAL);
const ENDS_AS_MONEY = pattern`^(?![-']\p{L}|,?\s(?:and\s|or\s|&\s)?${METAL}(?!:))${GAP}(?:$|[^\p{L} \t]|${AFTER_MONEY}\b)`;
const ENDS_IN_WORTH = pattern`\b${WORTH}\s+$`;
const ENDS_IN_LABEL = pattern`\b${LABEL}[\s.:]*$|[#+]$`;
const PLURAL_NEXT = pattern`^\s(?:\p{L}+\s)?${VALUABLE}(?<=s)\b`;
const SERIES = pattern`(?:\b${WORTH}(?:\s(?:at|of))?|${VALUABLE}\s?[:(]|${VALUABLE}\s(?:of|at))[\s:(]{0,3}((?:\d[\d,.]{0,12}(?:,\s(?:and\s)?|\s(?:and|&)\s|\s?/\s?)){1,30})$`;

/** Every sum of money in flattened text, in order. */
export function findMentions(flat: string): Mention[] {
  const mentions: Mention[] = [];
  for (const match of flat.matchAll(MENTION)) {
    const { unit, metal, label } = match.groups ?? {};
    const [from = 0, to = 0] = match.indices?.groups?.figure ?? match.indices?.groups?.after ?? [];
    const end = match.index + match[0].length;
    const before = flat.slice(Math.max(mentions.at(-1)?.end ?? 0, match.index - 200), match.index);
    const after = flat.slice(end, end + 40);
    if (metal && !isMoney(flat.slice(from, to), before, after)) continue;

    const name = unit ?? metal ?? label ?? "";
    const coin = `${(IS_METAL.exec(name)?.[0] ?? name)[0]}p` as Coin;
    const skipped = label ? 0 : strayStart(flat.slice(from, to), before, after);
    const series = label ? [] : seriesBefore(before, match.index, coin);
    const figure = { start: from + skipped, end: to };
    const written = flat.slice(figure.start, to);
    const quantity = VAGUE.test(before) ? null : readQuantity(/^a(\ssingle)?$/.test(written) ? "1" : written);
    mentions.push(...series, {
      start: match.index + skipped,
      end,
      figure,
      quantity,
      runEnd: end,
      coin,
      inSeries: series.length > 0,
    });
  }
  for (let index = mentions.length - 1; index > 0; index--) {
    const [earlier, later] = [mentions[index - 1], mentions[index]] as [Mention, Mention];
    if (/^ ?(?:and |& )?$/.test(flat.slice(earlier.end, later.start))) earlier.runEnd = later.runEnd;
  }
  return mentions;
}

/** A bare metal is money in "43 gold", but not in "2 silver daggers" or "two keys, one gold, one silver". */
function isMoney(figure: string, before: string, after: string): boolean {
  if (ENDS_IN_WORTH.test(before)) return true;
  return figure !== "one" && ENDS_AS_MONEY.test(after);
}

/** The length of a first number that is no part of the figure: "area 5 200 gp", "2 100 gp gems". */
function strayStart(figure: string, before: string, after: string): number {
  const first = /^(?:\d+[ -](?=[1-9])|[a-z]+\s(?=\w+[\s-](?:hundred|thousand)$))/.exec(figure)?.[0];
  return first && (ENDS_IN_LABEL.test(before) || PLURAL_NEXT.test(after)) ? first.length : 0;
}

function seriesBefore(before: string, end: number, coin: Coin): Mention[] {
  const run = (/\d/.test(before.slice(-8)) && SERIES.exec(before)?.[1]) || "";
  return [...run.matchAll(/\d(?:[\d,.]*\d)?/g)].map(({ 0: written, index }) => {
    const start = end - run.length + index;
    const figure = { start, end: start + written.length };
    return { ...figure, figure, quantity: readQuantity(written), coin, inSeries: true, runEnd: figure.end };
  });
}
