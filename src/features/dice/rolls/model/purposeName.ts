import type { Series } from "#core/dice/die.ts";
import { type RollBlock, rollsIn } from "#core/dice/rollBlock.ts";
import { formatCount, formatDay } from "#core/text/format.ts";

/** Users meet a series as a test or a game night. */
export function purposeName(series: Series | undefined): string {
  return series?.purpose === "night" ? "Game night" : "Test";
}

/** A line of a list, such as "Test, 3 May 2026, 100 rolls". */
export function seriesLabel(series: Series, blocks: readonly RollBlock[]): string {
  return `${purposeName(series)}, ${formatDay(series.date)}, ${formatCount(rollsIn(blocks), "roll")}`;
}
