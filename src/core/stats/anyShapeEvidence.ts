import { logFactorial } from "./logFactorial.ts";
import { sum } from "./sum.ts";

/**
 * The log likelihood ratio of chances drawn from a symmetric Dirichlet prior against equal chances:
 * kⁿ · Γ(kα)/Γ(kα+n) · Π Γ(α+cᵢ)/Γ(α), for a whole `strength` α.
 * With `ahead`, the most that it can reach within that many more rolls: all on the commonest face.
 */
export function anyShapeEvidence(counts: readonly number[], strength: number, ahead = 0): number {
  const sides = counts.length;
  const rolls = sum(counts) + ahead;
  const rising = (from: number, steps: number): number =>
    logFactorial(from + steps - 1) - logFactorial(from - 1);
  let log = rolls * Math.log(sides) - rising(sides * strength, rolls);
  let largest = 0;
  for (const count of counts) {
    log += rising(strength, count);
    largest = Math.max(largest, count);
  }
  return log + rising(strength + largest, ahead);
}
