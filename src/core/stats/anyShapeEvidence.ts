import { logGamma } from "./logGamma.ts";
import { sum } from "./sum.ts";

/**
 * The log likelihood ratio of chances drawn from a symmetric Dirichlet prior of `strength` α against equal
 * chances: kⁿ · Γ(kα)/Γ(kα+n) · Π Γ(α+cᵢ)/Γ(α).
 */
export function anyShapeEvidence(counts: readonly number[], strength: number): number {
  const sides = counts.length;
  const rolls = sum(counts);
  const ofTotal = rolls * Math.log(sides) + logGamma(sides * strength) - logGamma(sides * strength + rolls);
  return ofTotal + sum(counts.map((count) => logGamma(strength + count))) - sides * logGamma(strength);
}
