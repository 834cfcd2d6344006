import { sum } from "./sum.ts";

/** The log likelihood ratio of the given chances against equal ones: Π (k·pᵢ)^cᵢ. */
export function chancesEvidence(counts: readonly number[], chances: readonly number[]): number {
  return sum(chances.map((chance, index) => (counts[index] ?? 0) * Math.log(chances.length * chance)));
}
