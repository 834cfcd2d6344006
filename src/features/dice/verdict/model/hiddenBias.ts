import { bisect } from "#core/stats/bisect.ts";
import { chanceRange } from "#core/stats/chanceRange.ts";
import { sum } from "#core/stats/sum.ts";

/** How many times its fair share the commonest face could truly have. There must be a roll. */
export function hiddenBias(counts: readonly number[]): number {
  return largestRatio(Math.max(...counts), sum(counts), counts.length);
}

/** About how many rolls in all would halve the excess in `hiddenBias`, if what is seen so far is luck. */
export function rollsToHalve(counts: readonly number[]): number {
  const sides = counts.length;
  const rolls = sum(counts);
  const excess = Math.max(...counts) - rolls / sides;
  const target = (1 + hiddenBias(counts)) / 2;
  // Luck's share of a count grows with the square root of the rolls.
  const isEnough = (total: number): boolean =>
    largestRatio(total / sides + excess * Math.sqrt(total / rolls), total, sides) <= target;
  return Math.ceil(Number(bisect(100 * rolls, rolls, isEnough).toPrecision(2)));
}

function largestRatio(count: number, rolls: number, sides: number): number {
  return chanceRange(count, rolls, sides)[1] * sides;
}
