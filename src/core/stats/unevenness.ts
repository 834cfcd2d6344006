import { anyShapeEvidence } from "./anyShapeEvidence.ts";
import { sum } from "./sum.ts";

/** Dirichlet priors, from dice whose faces are off by about 70% to those off by about 2%. */
const STRENGTHS = [2, 8, 32, 128, 512, 2048];

/**
 * An estimate of how far a typical face's true chance lies from its fair share, as a part of that share.
 * It is a posterior mean, so luck is discounted: a short tally can earn neither a very good nor a very bad score.
 */
export function unevenness(counts: readonly number[]): number {
  const sides = counts.length;
  const logs = STRENGTHS.map((strength) => anyShapeEvidence(counts, strength));
  const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
  const weighted = STRENGTHS.map((strength, index) => {
    const total = sum(counts) + sides * strength;
    const squaredErrors = counts.map((count) => {
      const chance = (count + strength) / total;
      return (chance - 1 / sides) ** 2 + (chance * (1 - chance)) / (total + 1);
    });
    return (weights[index] ?? 0) * Math.sqrt(sides * sum(squaredErrors));
  });
  return sum(weighted) / sum(weights);
}
