import { sum } from "./sum.ts";

/** For each face, the log likelihood ratio of it alone having `weight` m against equal chances: m^c · (k/(k−1+m))ⁿ. */
export function oneFaceEvidence(counts: readonly number[], weight: number): number[] {
  const logWeight = Math.log(weight);
  const ofTotal = sum(counts) * Math.log(counts.length / (counts.length - 1 + weight));
  return counts.map((count) => count * logWeight + ofTotal);
}
