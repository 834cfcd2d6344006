import { sum } from "./sum.ts";

/** How far the counts lie from a perfectly even tally: the sum of squared errors. */
export function sumSquaredError(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2));
}
