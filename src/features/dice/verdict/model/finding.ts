import type { NamedFace } from "#core/dice/die.ts";
import { averageFace } from "#core/stats/averageFace.ts";
import { chiSquare } from "#core/stats/chiSquare.ts";
import { chiSquareTail } from "#core/stats/chiSquareTail.ts";
import { sum } from "#core/stats/sum.ts";
import { axisCounts, BIASED_AT, familyEvidence, LOG_BIASED_AT, namedFaceEvidence } from "./evidence.ts";

/** What is most off in a tally. A ratio is to the expected count, and a shift is in faces. */
export type Finding =
  | { kind: "face"; face: number; ratio: number }
  | { kind: "axis"; faces: [number, number]; ratio: number }
  | { kind: "lean"; shift: number }
  | { kind: "others" };

/** A face stands out when it is this many times further from the expected count than the rest are. */
const STANDING_OUT = 1.3;
/** The p below which more faces are said to be off. It is strict, since the faces were not chosen beforehand. */
const PLAINLY_UNEVEN = 0.001;

/** The log likelihood ratio of one face's count alone, against a fair die. */
function surpriseOf(count: number, counts: readonly number[]): number {
  const rolls = sum(counts);
  const expected = rolls / counts.length;
  const term = (seen: number, due: number): number => (seen > 0 ? seen * Math.log(seen / due) : 0);
  return term(count, expected) + term(rolls - count, rolls - expected);
}

function ratioOf(counts: readonly number[], face: number): number {
  return ((counts[face - 1] ?? 0) * counts.length) / sum(counts);
}

/** The face whose count is least likely on a fair die. */
export function oddestFace(counts: readonly number[]): { face: number; ratio: number } {
  const [most, least] = [Math.max(...counts), Math.min(...counts)];
  // Of two faces, each is as odd as the other.
  const count = counts.length === 2 || surpriseOf(most, counts) >= surpriseOf(least, counts) ? most : least;
  const face = counts.indexOf(count) + 1;
  return { face, ratio: ratioOf(counts, face) };
}

/** The one or two faces that the eye picks from the chart: well clear of the rest, and each hard to put down to luck. */
function facesStandingOut(counts: readonly number[]): number[] {
  const ranked = counts
    .map((count, index) => ({ count, face: index + 1, gap: Math.abs(ratioOf(counts, index + 1) - 1) }))
    .sort((a, b) => b.gap - a.gap);
  const clear = ranked.slice(1, 3).findIndex((next, at) => (ranked[at]?.gap ?? 0) >= STANDING_OUT * next.gap);
  return ranked
    .slice(0, clear + 1)
    .filter(({ count }) => surpriseOf(count, counts) >= Math.log(BIASED_AT * counts.length))
    .map(({ face }) => face);
}

/** The simple fault with the most evidence. */
function likeliestFault(counts: readonly number[]): Finding {
  const sides = counts.length;
  const { face, lean, axis = Number.NEGATIVE_INFINITY } = familyEvidence(counts);
  if (sides === 2 || face >= Math.max(lean, axis)) return { kind: "face", ...oddestFace(counts) };
  if (lean >= axis) return { kind: "lean", shift: averageFace(counts) - (sides + 1) / 2 };
  const oddest = oddestFace(axisCounts(counts));
  return { kind: "axis", faces: [oddest.face, sides + 1 - oddest.face], ratio: oddest.ratio };
}

/** Whether both ends of an axis are off the same way, and by a like amount. */
function isWholeAxisOff(counts: readonly number[], faces: readonly number[]): boolean {
  const [one = 0, other = 0] = faces.map((face) => ratioOf(counts, face) - 1);
  return one / other >= 0.5 && one / other <= 2;
}

/** Whether the faces that a finding leaves unnamed are plainly uneven among themselves. */
function leavesMuchOut(counts: readonly number[], finding: Finding): boolean {
  if (finding.kind !== "face" && finding.kind !== "axis") return false;
  const named = finding.kind === "face" ? [finding.face] : finding.faces;
  const rest = counts.filter((_, index) => !named.includes(index + 1));
  return rest.length > 1 && sum(rest) > 0 && chiSquareTail(chiSquare(rest), rest.length - 1) < PLAINLY_UNEVEN;
}

/** What to tell of a biased die: two things at most, a face that stands out first. There must be a roll. */
export function findingsOf(counts: readonly number[], namedFace?: NamedFace): Finding[] {
  const found = chiefFindings(counts, namedFace);
  const [only] = found.length === 1 ? found : [];
  return only && leavesMuchOut(counts, only) ? [only, { kind: "others" }] : found;
}

function chiefFindings(counts: readonly number[], namedFace?: NamedFace): Finding[] {
  const ofFace = (face: number): Finding => ({ kind: "face", face, ratio: ratioOf(counts, face) });
  const standing = facesStandingOut(counts);
  if (namedFace && namedFaceEvidence(counts, namedFace) >= LOG_BIASED_AT) {
    return [...new Set([namedFace.face, ...standing])].slice(0, 2).map(ofFace);
  }
  const fault = likeliestFault(counts);
  const isAxisEnough =
    fault.kind === "axis" &&
    isWholeAxisOff(counts, fault.faces) &&
    standing.every((face) => fault.faces.includes(face));
  // A steady slope leaves its two ends furthest out, one high and one low.
  const isSlope =
    fault.kind === "lean" && new Set(standing.map((face) => ratioOf(counts, face) > 1)).size === 2;
  if (standing.length === 0 || isAxisEnough || isSlope) return [fault];
  return [...standing.map(ofFace), ...(fault.kind === "lean" ? [fault] : [])].slice(0, 2);
}
