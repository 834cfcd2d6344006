import type { Series } from "#core/dice/die.ts";
import { dayOf } from "#core/text/day.ts";

/** Games run past midnight, so a night lasts until six the next morning. */
const SMALL_HOURS_MILLISECONDS = 6 * 3_600_000;

export function isNightOver({ purpose, date }: Series, now = Date.now()): boolean {
  return purpose === "night" && date < dayOf(new Date(now - SMALL_HOURS_MILLISECONDS));
}
