import { logGamma } from "./logGamma.ts";

/**
 * The chance that χ² is at least `value`: the upper incomplete gamma function Q(freedom/2, value/2).
 * Q(a + 1, x) = Q(a, x) + xᵃ e⁻ˣ / Γ(a + 1) only adds, so the far tail keeps its precision.
 */
export function chiSquareTail(value: number, freedom: number): number {
  if (value <= 0) return 1;
  const x = value / 2;
  let tail = freedom % 2 ? tailOfOneDegree(x) : 0;
  for (let a = (freedom % 2) / 2; a < freedom / 2; a++) {
    tail += Math.exp(a * Math.log(x) - x - logGamma(a + 1));
  }
  return Math.min(tail, 1);
}

/** Q(½, x): by its power series near zero, and by Legendre's continued fraction beyond. */
function tailOfOneDegree(x: number): number {
  const factor = Math.sqrt(x / Math.PI) * Math.exp(-x);
  let nested = 0;
  if (x < 2) {
    for (let term = 40; term >= 0; term--) nested = (1 + x * nested) / (term + 0.5);
    return 1 - factor * nested;
  }
  for (let term = 80; term > 0; term--) nested = (term - 0.5) / (1 + term / (x + nested));
  return factor / (x + nested);
}
