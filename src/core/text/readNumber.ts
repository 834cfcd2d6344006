import { accept, type Reading, refuse } from "./reading.ts";

export interface NumberRule {
  min?: number;
  max?: number;
  /** Whole numbers only, unless this is set. */
  decimals?: boolean;
}

const GROUPED = /^(?:[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;
const ZEROS_OF_OTHER_SCRIPTS = [0x660, 0x6f0, 0x966, 0x9e6];

/**
 * Reads a typed number the same way in every locale. "1,000", "1 000" and "1.000" are a thousand. With
 * decimals allowed, "1.5" and "1,5" are one and a half, and "1.250" is refused as ambiguous.
 */
export function readNumber(text: string, rule: NumberRule = {}): Reading<number> {
  const { min = 0, max = 1_000_000_000, decimals = false } = rule;
  const typed = text.trim();
  if (typed === "") return refuse("Enter a number.");
  const [, sign = "", digits = ""] = /^([-+]?) ?(.*)$/s.exec(plainCharacters(typed)) ?? [];
  if (decimals && /^[1-9]\d{0,2}\.(?!000)\d{3}$/.test(digits)) {
    return refuse(`“${typed}” can be read two ways. Write ${digits.replace(".", "")} or ${digits}0.`);
  }
  const size = wholeNumber(digits) ?? decimalNumber(digits);
  if (size === null) return refuse(`“${typed}” is not a number.`);
  if (!decimals && wholeNumber(digits) === null) return refuse(`“${typed}” is not a whole number.`);
  const value = sign === "-" ? 0 - size : size;
  if (value < min)
    return refuse(min === 0 ? "It cannot be negative." : `It must be at least ${min.toLocaleString()}.`);
  if (value > max) return refuse(`It must be at most ${max.toLocaleString()}.`);
  return accept(value);
}

function plainCharacters(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/[’٬]/g, "'")
    .replace(/\p{Nd}/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS_OF_OTHER_SCRIPTS.find((start) => code >= start && code < start + 10);
      return zero ? String(code - zero) : digit;
    });
}

function wholeNumber(digits: string): number | null {
  return /^\d+$/.test(digits) || GROUPED.test(digits) ? Number(digits.replace(/\D/g, "")) : null;
}

function decimalNumber(digits: string): number | null {
  const [, before, mark, fraction] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (before === undefined || mark === undefined || before.includes(mark)) return null;
  const whole = wholeNumber(before || "0");
  return whole === null ? null : Number(`${whole}.${fraction}`);
}
