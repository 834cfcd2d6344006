import { decimalMarkOf, readNumber } from "#core/text/readNumber.ts";

/** "1,125" or "1.125", which is a thousand and more in some countries and a little over one in others. */
const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/;
/** "1,5", "1.200,25" */
const DECIMAL_COMMA = /,\d\d?(?!\d)/;

/**
 * A figure in digits, in which underscores stand for a line break. Published treasure has thousands far more
 * often than thousandths, so three decimals are believed only as the app itself prints them in `locale`.
 */
export function readNumeral(written: string, locale?: string): { value: number; doubt?: string } | null {
  const text = written.replaceAll("_", "");
  const mark = TWO_WAYS.exec(text)?.[1];
  const decimalMark = decimalMarkOf(locale ?? "en");
  const mayBePrinted = mark === decimalMark && !text.endsWith("0");
  const whole = readNumber(text);
  const reading =
    whole.ok && !(locale && mayBePrinted)
      ? whole
      : readNumber(text, { decimals: true, locale: locale ?? "en" });
  if (!reading.ok) return null;
  const isUncertain = mayBePrinted || (decimalMark === "." && DECIMAL_COMMA.test(text)) || text !== written;
  if (!isUncertain) return { value: reading.value };
  const shown = reading.value.toLocaleString(locale ?? "en", {
    useGrouping: false,
    maximumFractionDigits: 6,
  });
  const size = mark && reading.value < 1000 ? ", and not as thousands" : "";
  return { value: reading.value, doubt: `“${written.replace(/_+/g, " ")}” was read as ${shown}${size}.` };
}
