import { averageOf, DICE_PATTERN, readDice } from "#core/dice-expression/expression.ts";
import { readNumber } from "#core/text/readNumber.ts";

export interface Quantity {
  value: number;
  average: boolean;
  doubt?: string;
}

const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const ADDED = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index + 1] as const),
  ...TENS.split(" ").map((word, index) => [word, (index + 2) * 10] as const),
]);
const SCALES = new Map(Object.entries({ dozen: 12, score: 20, hundred: 100, thousand: 1e3, million: 1e6 }));
const MOST = 1_000_000_000;

const SCALE = `(?:${[...SCALES.keys()].join("|")})`;
const WORD = String.raw`(?:${[...ADDED.keys()].join("|")}|${SCALE})\b`;
const WORDS = String.raw`(?:half[\s-]{1,3})?(?:a[\s-]{1,3}(?=${SCALE}))?${WORD}(?:(?:[\s-]{1,3}|(?<=hundred|thousand)\sand\s)${WORD}){0,8}`;
const NUMERAL = String.raw`(?:\d{1,3}(?: \d{3}){1,4}(?!\d)(?:[.,]\d\d?)?|\.?\d{1,24}(?:_{0,9}[.,']_{0,13}\d{1,24}){0,8})`;
const RANGE = String.raw`${NUMERAL}(?:(?:[-–]|\s(?:to|or)\s)${NUMERAL}(?:\s?[x×*]\s?${NUMERAL})?)?`;

/** The source of a pattern, with no groups of its own, for a number however it is written. */
export const QUANTITY = String.raw`(?:${DICE_PATTERN}(?: \([\d,]{1,9}\))?|\d[\d,]{0,8} \(${DICE_PATTERN}\)|(?:\d{1,3} ?)?[½¼¾]|\d/\d(?!\d)|${RANGE}(?:k|\s${SCALE}\b)?|${WORDS})`;

/** Reads lower-case text that matches `QUANTITY`. Null where it is malformed or past the limit. */
export function readQuantity(text: string): Quantity | null {
  if (/^\d{1,9}$/.test(text)) return { value: Number(text), average: false };
  // Some books print dice with a ready figure: "2d6 × 100 (700)".
  const dice = readDice(text.replace(/ \([\d,]+\)$/, "").replace(/^[\d,]+ \((.*)\)$/, "$1"));
  const quantity = dice ? { value: averageOf(dice), average: true } : readPlain(text);
  return quantity && quantity.value >= 0 && quantity.value <= MOST ? quantity : null;
}

function readPlain(text: string): Quantity | null {
  const [, whole = "", top, bottom] = /^(\d*?) ?(\d)[⁄/](\d)$/.exec(text.normalize("NFKD")) ?? [];
  if (top) return { value: Number(whole) + Number(top) / Number(bottom), average: false };
  if (!/\d/.test(text)) return { value: readWords(text), average: false };

  const [, figures = "", scale = ""] = /^(.*\d)\s?([a-z]*)$/s.exec(text) ?? [];
  const [range = "", times = "1"] = figures.split(/[x×*]/);
  const factor =
    (readNumeral(times)?.value ?? Number.NaN) * (scale === "k" ? 1000 : (SCALES.get(scale) ?? 1));
  const [low, high] = range.split(/[-–]|to|or/).map(readNumeral);
  if (!low || high === null || (high && high.value <= low.value)) return null;
  return { ...low, value: ((low.value + (high ?? low).value) / 2) * factor, average: high !== undefined };
}

function readNumeral(written: string): Quantity | null {
  const text = written.replaceAll("_", "");
  const whole = readNumber(text);
  const reading = whole.ok ? whole : readNumber(text, { decimals: true });
  if (!reading.ok) return null;
  const uncertain = /^\d+\.\d\d[1-9]$/.test(text) ? whole.ok : /,\d\d?(?!\d)/.test(text);
  const doubt =
    uncertain || text !== written
      ? `“${written.replace(/_+/g, " ")}” was read as ${reading.value}.`
      : undefined;
  return { value: reading.value, average: false, doubt };
}

function readWords(text: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of text.split(/[\s-]+/)) {
    const scale = SCALES.get(word);
    if (!scale) rest += ADDED.get(word) ?? 0;
    else if (scale < 1000) rest = (rest || 1) * scale;
    else [thousands, rest] = [thousands + (rest || 1) * scale, 0];
  }
  return (thousands + rest) / (text.startsWith("half") ? 2 : 1);
}
