import { anyShapeEvidence } from "../../../core/stats/anyShapeEvidence.ts";
import { leanEvidence } from "../../../core/stats/leanEvidence.ts";
import { logMeanExp } from "../../../core/stats/logMeanExp.ts";
import { oneFaceEvidence } from "../../../core/stats/oneFaceEvidence.ts";
import type { NamedFace } from "./die.ts";

/** A fair die's evidence ever reaches this at most 1 time in 20 (Ville's inequality). */
export const BIASED_AT = 20;
export const LOG_BIASED_AT = Math.log(BIASED_AT);

const STRENGTHS = [2, 8, 32, 128];
const WEIGHTS = { rarely: [0.1, 0.5, 0.75], often: [1.3, 1.6, 2, 3] };
const ALL_WEIGHTS = [...WEIGHTS.rarely, ...WEIGHTS.often];
const LEANS = [-0.4, -0.2, -0.1, -0.05, 0.05, 0.1, 0.2, 0.4];

export function hasAxes(sides: number): boolean {
  return sides >= 4 && sides % 2 === 0;
}

/** The counts of opposite faces added up: 1 with k, 2 with k − 1, and so on. */
export function axisCounts(counts: readonly number[]): number[] {
  return counts.slice(0, counts.length / 2).map((count, index) => count + (counts.at(-1 - index) ?? 0));
}

/** The log evidence for each family of biased dice. */
export interface Families {
  shape: number;
  face: number;
  lean: number;
  axisShape?: number;
  axis?: number;
}

export function familyEvidence(counts: readonly number[], ahead = 0): Families {
  const anyShape = (tally: readonly number[], scale: number): number =>
    logMeanExp(STRENGTHS.map((strength) => anyShapeEvidence(tally, strength * scale, ahead)));
  const oneOff = (tally: readonly number[]): number =>
    logMeanExp(ALL_WEIGHTS.map((weight) => oneFaceEvidence(tally, weight, ahead)));
  const families: Families = {
    shape: anyShape(counts, 1),
    face: oneOff(counts),
    lean: logMeanExp(LEANS.map((lean) => leanEvidence(counts, lean, ahead))),
  };
  if (hasAxes(counts.length)) {
    const axes = axisCounts(counts);
    families.axisShape = anyShape(axes, 2);
    families.axis = oneOff(axes);
  }
  return families;
}

/**
 * The logarithm of how much better a mix of biased dice explains the counts than a fair die does.
 * With `ahead`, a ceiling that it cannot pass within that many more rolls.
 */
export function logEvidence(counts: readonly number[], namedFace?: NamedFace, ahead = 0): number {
  const named = namedFace && counts[namedFace.face - 1];
  if (!namedFace || named === undefined) return logMeanExp(Object.values(familyEvidence(counts, ahead)));
  return logMeanExp(
    WEIGHTS[namedFace.direction].map((weight) => oneFaceEvidence(counts, weight, ahead, [named])),
  );
}
