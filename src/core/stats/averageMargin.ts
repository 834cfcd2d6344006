import { averageFace } from "./averageFace.ts";
import { sum } from "./sum.ts";

const PRIOR_ROLLS = 40;

/**
 * How far the true average may lie from the observed one: Robbins's normal-mixture confidence sequence, about
 * 95% however often one looks. It takes the larger of the sample's variance and a fair die's.
 */
export function averageMargin(counts: readonly number[]): number {
  const rolls = sum(counts);
  const average = averageFace(counts);
  const observed = sum(counts.map((count, index) => count * (index + 1 - average) ** 2)) / rolls;
  const variance = Math.max(observed, (counts.length ** 2 - 1) / 12);
  const padded = rolls + PRIOR_ROLLS;
  return Math.sqrt(variance * padded * Math.log(padded / (PRIOR_ROLLS * 0.05 ** 2))) / rolls;
}
