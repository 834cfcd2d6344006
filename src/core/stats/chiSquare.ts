import { sum } from "./sum.ts";
import { sumSquaredError } from "./sumSquaredError.ts";

/** Pearson's χ² against equal chances: the sum of squared errors over the expected count. 0 with no rolls. */
export function chiSquare(counts: readonly number[]): number {
  return (sumSquaredError(counts) * counts.length) / (sum(counts) || 1);
}
