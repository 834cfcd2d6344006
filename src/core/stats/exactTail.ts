import { logGamma } from "./logGamma.ts";
import { sum } from "./sum.ts";

/** Partial tallies with the same faces and rolls still to fill. `weights[d]` is for those short of d pairs. */
interface Stage {
  faces: number;
  rolls: number;
  weights: Float64Array;
  /** The sum of the weights. */
  mass: number;
  /** The weights outside these places are zero. */
  lowest: number;
  highest: number;
}

/** Counts the steps taken, so that a caller with many dice can stop. */
export interface Work {
  steps: number;
}

/** The share of the answer that may be lost by dropping partial tallies too unlikely to matter. */
const TOLERANCE = 1e-12;
/** Finding where to move some weights costs about as much as moving so many. */
const STEPS_TO_BEGIN = 20;
/** Enough for any p above one in a thousand, so that fair dice take one pass. */
const FIRST_CUTOFF = 1e-20;

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

/**
 * The exact chance that equal chances give a sum of squared counts at least this large, which is to say at
 * least this many pairs of matching rolls. For up to a few hundred rolls.
 *
 * It builds every tally from its largest count down, choosing how many faces have each count. The counts
 * still to come are then capped, so most partial tallies can be dropped as unable to reach the pairs needed.
 * Tallies less likely than a cutoff are dropped too. Their chances are added up, and if those could show in the
 * answer it is worked out again with a lower cutoff, so the far tail is as precise as the middle.
 */
export function exactTail(counts: readonly number[], work: Work = { steps: 0 }): number {
  for (let cutoff = FIRST_CUTOFF; ; ) {
    const { tail, dropped } = tailAbove(cutoff, counts, work);
    if (dropped <= tail * TOLERANCE) return Math.min(tail, 1);
    cutoff = Math.min(cutoff * 1e-3, tail * 1e-18);
  }
}

function tailAbove(cutoff: number, counts: readonly number[], work: Work): { tail: number; dropped: number } {
  const total = sum(counts);
  const needed = sum(counts.map(pairsAmong));
  const stages = new Map<number, Stage>();

  const mean = total / counts.length;
  const logFactorials = Float64Array.from({ length: total + 1 }, (_, count) => logGamma(count + 1));
  let dropped = 0;

  // Poisson weights, divided by that of the total, stay within the range of a double.
  function poissonWeight(count: number, mean: number): number {
    return count === 0 ? 1 : Math.exp(count * Math.log(mean) - (logFactorials[count] as number));
  }
  const wholeWeight = poissonWeight(total, total);

  function stageAt(faces: number, rolls: number, mostShort: number): Stage {
    const key = faces * (total + 1) + rolls;
    const stage = stages.get(key) ?? {
      faces,
      rolls,
      weights: new Float64Array(mostShort + 1),
      mass: 0,
      lowest: mostShort,
      highest: 0,
    };
    stages.set(key, stage);
    return stage;
  }

  function giveFaces(count: number, faceWeight: number, stage: Stage): void {
    const { faces, rolls, weights, mass, lowest, highest } = stage;
    let factor = 1;
    for (let taken = 1; taken <= faces && taken * count <= rolls; taken++) {
      factor *= (faceWeight * (faces - taken + 1)) / taken;
      work.steps += STEPS_TO_BEGIN;
      const left = rolls - taken * count;
      if (left > (faces - taken) * (count - 1)) continue;
      // Every way to deal out the rolls that are left, capped or not, bounds the chance of going on from here.
      const chance = ((mass * factor) / wholeWeight) * poissonWeight(left, (faces - taken) * mean);
      if (chance < cutoff) {
        dropped += chance;
        continue;
      }
      const gained = taken * pairsAmong(count);
      const mostShort = Math.min(needed, Math.floor((left * Math.max(count - 2, 0)) / 2));
      const first = Math.min(highest, mostShort + gained);
      if (first < lowest) continue;
      const target = stageAt(faces - taken, left, mostShort);
      const into = target.weights;
      let moved = 0;
      for (let short = first; short >= lowest; short--) {
        const weight = (weights[short] as number) * factor;
        (into[short > gained ? short - gained : 0] as number) += weight;
        moved += weight;
      }
      target.mass += moved;
      target.lowest = Math.min(target.lowest, Math.max(lowest - gained, 0));
      target.highest = Math.max(target.highest, first - gained);
      work.steps += first - lowest + 1;
    }
  }

  const start = stageAt(counts.length, total, needed);
  start.weights[needed] = start.mass = 1;
  start.highest = needed;
  for (let count = total; count > 0; count--) {
    // Fewest faces first, so that no stage is extended after it has received this count.
    const ordered = [...stages.values()].sort((a, b) => a.faces - b.faces);
    const faceWeight = poissonWeight(count, mean);
    for (const stage of ordered) giveFaces(count, faceWeight, stage);
  }
  const complete = [...stages.values()].map(({ rolls, weights }) => (rolls === 0 ? (weights[0] ?? 0) : 0));
  return { tail: sum(complete) / wholeWeight, dropped };
}
