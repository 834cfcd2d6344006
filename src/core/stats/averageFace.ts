import { sum } from "./sum.ts";

/** The mean of the rolls, the faces being 1 to k. There must be a roll. */
export function averageFace(counts: readonly number[]): number {
  return sum(counts.map((count, index) => count * (index + 1))) / sum(counts);
}
