import { chiSquareTail } from "#core/stats/chiSquareTail.ts";
import { homogeneity } from "#core/stats/homogeneity.ts";
import { permutationTail } from "#core/stats/permutationTail.ts";
import { sum } from "#core/stats/sum.ts";
import { unevenness } from "#core/stats/unevenness.ts";
import { fold } from "#core/text/fold.ts";
import { formatNumber } from "#core/text/format.ts";
import { ROLLS_A_FACE } from "#features/dice/verdict/model/checkpoints.ts";
import { FALSE_ALARM_RATE } from "#features/dice/verdict/model/judge.ts";
import { formatP } from "#features/dice/verdict/model/wording.ts";
import type { JudgedDie } from "./bag.ts";

export type Trait = "maker" | "edge" | "set";

export interface Group {
  name: string;
  members: JudgedDie[];
  rolls: number;
  /** The mean over its dice. Their faces are never added up, as opposite faults would cancel. */
  unevenness: number;
}

/** Whether a die has rolls enough for the χ² that comparisons rest on. */
export function isComparable({ die, judgement, isWaiting }: JudgedDie): boolean {
  return !isWaiting && judgement.rolls >= ROLLS_A_FACE * die.sides;
}

function groupBy(results: readonly JudgedDie[], keyOf: (result: JudgedDie) => string): JudgedDie[][] {
  const groups = new Map<string, JudgedDie[]>();
  for (const result of results) {
    const key = keyOf(result);
    if (key) groups.set(key, [...(groups.get(key) ?? []), result]);
  }
  return [...groups.values()];
}

/** Most even first: each die alone, or those that share a trait together. Dice without the trait are left out. */
export function rank(results: readonly JudgedDie[], trait?: Trait): Group[] {
  return groupBy(results, ({ die }) => (trait ? fold(die[trait] ?? "").trim() : die.id))
    .map((members) => ({
      name: members[0]?.die[trait ?? "name"] ?? "",
      members,
      rolls: sum(members.map(({ judgement }) => judgement.rolls)),
      unevenness: sum(members.map(({ judgement }) => unevenness(judgement.counts))) / members.length,
    }))
    .sort((a, b) => a.unevenness - b.unevenness);
}

/** The p for "dice with the same sides all roll alike". Null where no two have the same sides. */
export function pDiceAlike(results: readonly JudgedDie[]): number | null {
  const kinds = groupBy(results, ({ die }) => String(die.sides)).filter((kind) => kind.length > 1);
  const tests = kinds.map((kind) => homogeneity(kind.map(({ judgement }) => judgement.counts)));
  if (tests.length === 0) return null;
  return chiSquareTail(sum(tests.map((test) => test.chiSquare)), sum(tests.map((test) => test.freedom)));
}

/**
 * The p for "the groups' dice are equally uneven". Whole dice are shuffled, so one bad die cannot condemn
 * its maker. Each is scored by (χ² − freedom)/n, whose mean does not depend on how often it was rolled.
 */
export function pGroupsAlike(groups: readonly Group[]): number | null {
  const score = ({ die, judgement }: JudgedDie): number =>
    (judgement.chiSquare - (die.sides - 1)) / judgement.rolls;
  return groups.length > 1 ? permutationTail(groups.map(({ members }) => members.map(score))) : null;
}

export function differenceSentence(p: number | null): string {
  if (p === null)
    return "There is nothing of the same kind to test against, so take the order as a rough guide.";
  return p < FALSE_ALARM_RATE
    ? `These differ by more than chance easily explains (p: ${formatP(p)}). Close scores may still be in the wrong order.`
    : `The differences could be chance (p: ${formatNumber(p, 2)}).`;
}
