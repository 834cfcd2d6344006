import { logMeanExp } from "./logMeanExp.ts";
import { sum } from "./sum.ts";

/**
 * The log likelihood ratio of one face weighted by m against equal chances, m^c · (k/(k−1+m))ⁿ, averaged over
 * the counts c of the `candidates`. With `ahead`, the most that it can reach within that many more rolls.
 */
export function oneFaceEvidence(
  counts: readonly number[],
  weight: number,
  ahead = 0,
  candidates = counts,
): number {
  const logWeight = Math.log(weight);
  const logScale = Math.log(counts.length / (counts.length - 1 + weight));
  const ofFaces = logMeanExp(candidates.map((count) => count * logWeight));
  return ofFaces + (sum(counts) + ahead) * logScale + ahead * Math.max(logWeight, 0);
}
