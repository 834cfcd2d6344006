import { logGamma } from "./logGamma.ts";
import { sum } from "./sum.ts";

/** Partial tallies with the same faces and rolls still to fill. `weights[d]` is for those short of d pairs. */
interface Stage {
  faces: number;
  rolls: number;
  weights: Float64Array;
}

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

/**
 * The exact chance that equal chances give a sum of squared counts at least this large, which is to say at
 * least this many pairs of matching rolls. For up to a few hundred rolls.
 *
 * It builds every tally from its largest count down, choosing how many faces have each count. The counts
 * still to come are then capped, so most partial tallies can be dropped as unable to reach the pairs needed.
 * Nothing is subtracted or approximated, so the far tail is as precise as the middle.
 */
export function exactTail(counts: readonly number[]): number {
  const total = sum(counts);
  const needed = sum(counts.map(pairsAmong));
  const stages = new Map<number, Stage>();

  function weightsAt(faces: number, rolls: number, mostShort: number): Float64Array {
    const key = faces * (total + 1) + rolls;
    const stage = stages.get(key) ?? { faces, rolls, weights: new Float64Array(mostShort + 1) };
    stages.set(key, stage);
    return stage.weights;
  }

  function giveFaces(count: number, faceWeight: number, { faces, rolls, weights }: Stage): void {
    let factor = 1;
    for (let taken = 1; taken <= faces && taken * count <= rolls; taken++) {
      factor *= (faceWeight * (faces - taken + 1)) / taken;
      const left = rolls - taken * count;
      if (left > (faces - taken) * (count - 1)) continue;
      const gained = taken * pairsAmong(count);
      const mostShort = Math.min(needed, Math.floor((left * Math.max(count - 2, 0)) / 2));
      let target: Float64Array | undefined;
      for (let short = Math.min(weights.length - 1, mostShort + gained); short >= 0; short--) {
        const weight = weights[short];
        if (!weight) continue;
        target ??= weightsAt(faces - taken, left, mostShort);
        const stillShort = Math.max(short - gained, 0);
        target[stillShort] = (target[stillShort] ?? 0) + weight * factor;
      }
    }
  }

  // Poisson weights, divided at the end by that of the total, stay within the range of a double.
  const poissonWeight = (count: number, mean: number): number =>
    Math.exp(count * Math.log(mean) - logGamma(count + 1));

  weightsAt(counts.length, total, needed)[needed] = 1;
  for (let count = total; count > 0; count--) {
    // Fewest faces first, so that no stage is extended after it has received this count.
    const ordered = [...stages.values()].sort((a, b) => a.faces - b.faces);
    const faceWeight = poissonWeight(count, total / counts.length);
    for (const stage of ordered) giveFaces(count, faceWeight, stage);
  }
  const complete = [...stages.values()].map(({ rolls, weights }) => (rolls === 0 ? (weights[0] ?? 0) : 0));
  return Math.min(sum(complete) / poissonWeight(total, total), 1);
}
