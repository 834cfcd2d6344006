import type { NamedFace } from "#core/dice/die.ts";
import { anyShapeEvidence } from "#core/stats/anyShapeEvidence.ts";
import { chancesEvidence } from "#core/stats/chancesEvidence.ts";
import { leanChances } from "#core/stats/leanChances.ts";
import { oneFaceEvidence } from "#core/stats/oneFaceEvidence.ts";
import { sum } from "#core/stats/sum.ts";
import {
  ALL_WEIGHTS,
  AXIS_STRENGTHS,
  axisCounts,
  hasAxes,
  LEANS,
  NAMED_SHARE,
  namedOn,
  STRENGTHS,
  WEIGHTS,
} from "./evidence.ts";

/** Takes the next roll, as an index into the counts, and gives the evidence after it (not its logarithm). */
export type RunningEvidence = (index: number) => number;

/**
 * The evidence of `logEvidence`, carried forward from some counts by a few multiplications a roll, whatever
 * the die. Start it afresh every STEADY_ROLLS.
 */
export function runningEvidence(counts: readonly number[], namedFace?: NamedFace): RunningEvidence {
  const anyFault = runningAnyFault(counts);
  const named = namedOn(counts.length, namedFace);
  if (!named) return anyFault;
  const thatFace = runningOneFace(counts, WEIGHTS[named.direction], named.face - 1);
  return (index) => NAMED_SHARE * thatFace(index) + (1 - NAMED_SHARE) * anyFault(index);
}

function runningAnyFault(counts: readonly number[]): RunningEvidence {
  const sides = counts.length;
  const shape = runningAnyShape(counts, STRENGTHS);
  const face = runningOneFace(counts, ALL_WEIGHTS);
  const lean = runningLean(counts);
  if (!hasAxes(sides)) return (index) => (shape(index) + face(index) + lean(index)) / 3;
  const axisShape = runningAnyShape(axisCounts(counts), AXIS_STRENGTHS);
  const oneAxis = runningOneFace(axisCounts(counts), ALL_WEIGHTS);
  return (index) => {
    const axis = Math.min(index, sides - 1 - index);
    return (shape(index) + face(index) + lean(index) + axisShape(axis) + oneAxis(axis)) / 5;
  };
}

/** Within this many rolls no factor that matters can leave the range of a double. */
export const STEADY_ROLLS = 500;

function runningAnyShape(start: readonly number[], strengths: readonly number[]): RunningEvidence {
  const counts = [...start];
  const sides = counts.length;
  const members = strengths.map((strength) => ({
    strength,
    ratio: Math.exp(anyShapeEvidence(counts, strength)),
  }));
  let rolls = sum(counts);
  return (index) => {
    const count = counts[index] ?? 0;
    let total = 0;
    for (const member of members) {
      member.ratio *= (sides * (member.strength + count)) / (sides * member.strength + rolls);
      total += member.ratio;
    }
    counts[index] = count + 1;
    rolls++;
    return total / members.length;
  };
}

/** For every face, or `only` one. The factor that all faces share is kept apart, so a roll changes one term. */
function runningOneFace(
  counts: readonly number[],
  weights: readonly number[],
  only?: number,
): RunningEvidence {
  const sides = counts.length;
  const members = weights.map((weight) => {
    const terms = oneFaceEvidence(counts, weight).map((log, index) =>
      (only ?? index) === index ? Math.exp(log) : 0,
    );
    const share = 1 / (weights.length * (only === undefined ? sides : 1));
    return { weight, terms, ofTerms: sum(terms), share, step: sides / (sides - 1 + weight) };
  });
  let rolls = 0;
  return (index) => {
    // A sum kept by subtraction loses its precision as it shrinks, so it is added up again now and then.
    if (++rolls % (2 * sides) === 0) for (const member of members) member.ofTerms = sum(member.terms);
    let total = 0;
    for (const member of members) {
      const term = member.terms[index] ?? 0;
      member.terms[index] = term * member.weight;
      member.ofTerms += term * (member.weight - 1);
      member.share *= member.step;
      total += member.ofTerms * member.share;
    }
    return total;
  };
}

function runningLean(counts: readonly number[]): RunningEvidence {
  const members = LEANS.map((lean) => {
    const chances = leanChances(counts.length, lean);
    return { chances, ratio: Math.exp(chancesEvidence(counts, chances)) };
  });
  return (index) => {
    let total = 0;
    for (const member of members) {
      member.ratio *= counts.length * (member.chances[index] ?? 0);
      total += member.ratio;
    }
    return total / members.length;
  };
}
