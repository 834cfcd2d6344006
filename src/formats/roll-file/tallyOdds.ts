import { logGamma } from "#core/stats/logGamma.ts";
import { sum } from "#core/stats/sum.ts";
import { USUAL_SIDES } from "./sides.ts";

/** Dirichlet weights for a die that is fair, a little off, and badly off. */
const EVENNESS = [1000, 8, 2];

/**
 * How much better some numbers fit a tally, one count for each face, than that many rolls of one die.
 * It is the natural log of the ratio of their likelihoods, so above 0 favours the tally.
 */
export function logOddsOfTally(values: readonly number[], sides?: number): number {
  const most = Math.max(...values);
  const dice = sides ? [sides] : USUAL_SIDES;
  const asRolls = logMean(dice.map((die) => (die >= most ? -values.length * Math.log(die) : -Infinity)));
  const total = sum(values);
  // Tests of any order of length are about as common, and half stop at a round number.
  const lengthChance = (total % 10 === 0 ? 5 : 0.55) / (5 * total);
  return Math.log(lengthChance) + logMean(EVENNESS.map((weight) => logTallyChance(values, weight))) - asRolls;
}

/** The Dirichlet-multinomial chance of these counts, given their total. */
function logTallyChance(counts: readonly number[], weight: number): number {
  const [total, allWeight] = [sum(counts), weight * counts.length];
  const faces = counts.map((count) => logGamma(count + weight) - logGamma(weight) - logGamma(count + 1));
  return logGamma(total + 1) + logGamma(allWeight) - logGamma(total + allWeight) + sum(faces);
}

function logMean(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top === -Infinity ? top : top + Math.log(sum(logs.map((log) => Math.exp(log - top))) / logs.length);
}
