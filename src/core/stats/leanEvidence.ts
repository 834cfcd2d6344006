/**
 * The log likelihood ratio of chances proportional to exp(θ·z) against equal chances, z being a face's
 * standard score and θ the `lean`. With `ahead`, the most that it can reach within that many more rolls.
 */
export function leanEvidence(counts: readonly number[], lean: number, ahead = 0): number {
  const sides = counts.length;
  const middle = (sides - 1) / 2;
  const slope = lean / Math.sqrt((sides * sides - 1) / 12);
  // The mean of exp(θ·z) over the faces is a geometric series.
  const logScale = Math.log(Math.sinh((slope * sides) / 2) / (sides * Math.sinh(slope / 2)));
  let log = ahead * (Math.abs(slope) * middle - logScale);
  for (let index = 0; index < sides; index++)
    log += (counts[index] ?? 0) * (slope * (index - middle) - logScale);
  return log;
}
