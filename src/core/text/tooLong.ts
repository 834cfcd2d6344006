import { formatNumber } from "./format.ts";

/** The message for a text past its limit, or undefined for one that fits. */
export function tooLong(text: string, maxLength: number): string | undefined {
  return text.length > maxLength ? `Use at most ${formatNumber(maxLength)} characters.` : undefined;
}
