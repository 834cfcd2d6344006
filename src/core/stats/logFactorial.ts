import { logGamma } from "./logGamma.ts";

const remembered = new Float64Array(32_768);

/** The logarithm of n!. Small values are remembered, since a simulation asks for them millions of times. */
export function logFactorial(n: number): number {
  if (n < 2) return 0;
  if (n >= remembered.length) return logGamma(n + 1);
  remembered[n] ||= logGamma(n + 1);
  return remembered[n];
}
