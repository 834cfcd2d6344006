import { sum } from "#core/stats/sum.ts";
import type { NamedKind } from "./kindNamed.ts";
import { rollsWhere, type Tally, USUAL_SIDES } from "./sides.ts";

/** The sums that people write down, each with the chance of every total. */
const SUMS = [
  ...[4, 6, 8, 10, 12, 20].map((sides) => sumOfDice(2, sides)),
  ...[4, 6, 8, 10].map((sides) => sumOfDice(3, sides)),
  sumOfDice(4, 4),
  sumOfDice(4, 6),
  sumOfDice(4, 6, true),
];

interface SumFit {
  /** "2d6". */
  name: string;
  /** How much better the sum explains the values than one fair die does, as a logarithm. */
  logRatio: number;
}

/** Values that a sum gives a thousand times more readily than one fair die does are taken for sums. */
const LOG_SURE = Math.log(1000);
const LOG_MAYBE = Math.log(20);

/** The sum of dice that the values are, or may be. A title of "2d6" may also head the rolls of two single dice. */
export function sumsIn(tally: Tally, named?: NamedKind): { name: string; isSure: boolean } | undefined {
  if (
    named?.sum &&
    rollsWhere(tally, (value) => Number.isFinite(value) && (value > named.sides || value < -1)) > 0
  ) {
    return { name: named.sum, isSure: true };
  }
  const fit = likeliestSum(tally);
  return fit && fit.logRatio > LOG_MAYBE ? { name: fit.name, isSure: fit.logRatio > LOG_SURE } : undefined;
}

function likeliestSum(tally: Tally): SumFit | undefined {
  const seen = [...tally].filter(([value, count]) => Number.isFinite(value) && count > 0);
  const rolls = rollsWhere(tally, Number.isFinite);
  const oneDie = [...USUAL_SIDES, 24, 30, 40].filter((sides) => seen.every(([value]) => value <= sides));
  const bestPossible = sum(seen.map(([, count]) => count * Math.log(count / rolls)));

  const fits = SUMS.flatMap(({ name, chances }) => {
    const logChance = sum(seen.map(([value, count]) => count * Math.log(chances.get(value) ?? 0)));
    // A loaded die can be likelier as a sum than as a fair die, so the sum must also fit well in itself,
    // and better than an even spread over the same range.
    const fitsWell = bestPossible - logChance < chances.size * 1.3 + rolls * 0.03;
    const isPeaked = logChance > -rolls * Math.log(chances.size);
    return fitsWell && isPeaked
      ? [{ name, logRatio: logChance + rolls * Math.log(Math.min(...oneDie)) }]
      : [];
  });
  return fits.sort((a, b) => b.logRatio - a.logRatio)[0];
}

function sumOfDice(
  dice: number,
  sides: number,
  dropsLowest = false,
): { name: string; chances: Map<number, number> } {
  const chances = new Map<number, number>();
  const outcomes = sides ** dice;
  for (let outcome = 0; outcome < outcomes; outcome++) {
    const faces = Array.from({ length: dice }, (_, die) => 1 + (Math.floor(outcome / sides ** die) % sides));
    const total = sum(faces) - (dropsLowest ? Math.min(...faces) : 0);
    chances.set(total, (chances.get(total) ?? 0) + 1 / outcomes);
  }
  return { name: `${dice}d${sides}${dropsLowest ? " less the lowest" : ""}`, chances };
}
