import { bisect } from "./bisect.ts";
import { logGamma } from "./logGamma.ts";

export type Range = readonly [low: number, high: number];

const PRIOR_ROLLS = 100;

function logBeta(a: number, b: number): number {
  return logGamma(a) + logGamma(b) - logGamma(a + b);
}

/**
 * The chances p that fit `count` hits in `rolls` on some of a die's faces: those for which
 * B(a+c, b+n−c)/B(a, b) < (k/0.05) · p^c · (1−p)^(n−c). It is a confidence sequence: 95% for k such ranges
 * together, however often one looks.
 */
export function chanceRange(count: number, rolls: number, sides: number, faces = 1): Range {
  const a = (PRIOR_ROLLS * faces) / sides;
  const b = PRIOR_ROLLS - a;
  const misses = rolls - count;
  const floor = logBeta(a + count, b + misses) - logBeta(a, b) - Math.log(sides / 0.05);
  const fits = (chance: number): boolean => count * Math.log(chance) + misses * Math.log1p(-chance) > floor;
  return [count > 0 ? bisect(count / rolls, 0, fits) : 0, misses > 0 ? bisect(count / rolls, 1, fits) : 1];
}
