import type { NamedFace } from "#core/dice/die.ts";
import { averageFace } from "#core/stats/averageFace.ts";
import { sum } from "#core/stats/sum.ts";
import { axisCounts, familyEvidence } from "./evidence.ts";

/** What is most off in a tally. A ratio is to the expected count, and a shift is in faces. */
export type Finding =
  | { kind: "face"; face: number; ratio: number }
  | { kind: "axis"; faces: [number, number]; ratio: number }
  | { kind: "lean"; shift: number };

/** The face whose count is least likely on a fair die, by the likelihood ratio of that count alone. */
export function oddestFace(counts: readonly number[]): { face: number; ratio: number } {
  const rolls = sum(counts);
  const expected = rolls / counts.length;
  const term = (seen: number, due: number): number => (seen > 0 ? seen * Math.log(seen / due) : 0);
  const surprise = (count: number): number => term(count, expected) + term(rolls - count, rolls - expected);
  const [most, least] = [Math.max(...counts), Math.min(...counts)];
  // Of two faces, each is as odd as the other.
  const count = counts.length === 2 || surprise(most) >= surprise(least) ? most : least;
  return { face: counts.indexOf(count) + 1, ratio: count / expected };
}

/** The simple fault with the most evidence. There must be a roll. */
export function findingOf(counts: readonly number[], namedFace?: NamedFace): Finding {
  const sides = counts.length;
  if (namedFace) {
    const { face } = namedFace;
    return { kind: "face", face, ratio: ((counts[face - 1] ?? 0) * sides) / sum(counts) };
  }
  const { face, lean, axis = Number.NEGATIVE_INFINITY } = familyEvidence(counts);
  if (sides === 2 || face >= Math.max(lean, axis)) return { kind: "face", ...oddestFace(counts) };
  if (lean >= axis) return { kind: "lean", shift: averageFace(counts) - (sides + 1) / 2 };
  const oddest = oddestFace(axisCounts(counts));
  return { kind: "axis", faces: [oddest.face, sides + 1 - oddest.face], ratio: oddest.ratio };
}
