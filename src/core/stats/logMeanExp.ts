/** The logarithm of the mean of numbers that are given as logarithms, without overflow. */
export function logMeanExp(logs: readonly number[]): number {
  let largest = Number.NEGATIVE_INFINITY;
  for (const log of logs) largest = Math.max(largest, log);
  let total = 0;
  for (const log of logs) total += Math.exp(log - largest);
  return largest + Math.log(total / logs.length);
}
