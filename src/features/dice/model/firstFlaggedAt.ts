import type { Block } from "./block.ts";
import { LOG_BIASED_AT, logEvidence } from "./evidence.ts";
import type { JudgeOptions } from "./judge.ts";

/**
 * The roll at which the evidence first reached `biased`. Null if it never did, or did so within typed counts,
 * which have no order. It leaps over every stretch in which even the worst rolls could not get there.
 */
export function firstFlaggedAt(
  sides: number,
  blocks: readonly Block[],
  { namedFace }: JudgeOptions = {},
): number | null {
  const counts = new Array<number>(sides).fill(0);
  let rolled = 0;
  let safeUntil = 0;
  let leap = 1;

  function isFlagged(): boolean {
    if (rolled <= safeUntil) return false;
    while (logEvidence(counts, namedFace, Math.floor(leap)) >= LOG_BIASED_AT) {
      if (leap < 1) return true;
      leap /= 2;
    }
    safeUntil = rolled + Math.floor(leap);
    leap += 0.25 + leap / 16;
    return false;
  }

  for (const block of blocks) {
    if (block.rolls) {
      for (const face of block.rolls) {
        counts[face - 1] = (counts[face - 1] ?? 0) + 1;
        rolled++;
        if (isFlagged()) return rolled;
      }
    } else {
      for (const [index, count] of block.counts.entries()) counts[index] = (counts[index] ?? 0) + count;
      rolled += block.size;
      if (isFlagged()) return null;
    }
  }
  return null;
}
