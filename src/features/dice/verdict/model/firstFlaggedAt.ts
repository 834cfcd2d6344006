import type { RollBlock } from "#core/dice/rollBlock.ts";
import { BIASED_AT, LOG_BIASED_AT, logEvidence } from "./evidence.ts";
import type { JudgeOptions } from "./judge.ts";
import { type RunningEvidence, runningEvidence, STEADY_ROLLS } from "./runningEvidence.ts";

/** From here up the exact evidence decides, so that the running one's rounding cannot move the answer. */
const NEARLY_BIASED = 0.9999 * BIASED_AT;

/**
 * The roll at which the evidence first reached `biased`. Null if it never did, or did so within typed counts,
 * which have no order. It reads every roll, so it is not for a tap's path.
 */
export function firstFlaggedAt(
  sides: number,
  blocks: readonly RollBlock[],
  { namedFace }: JudgeOptions = {},
): number | null {
  const counts = new Array<number>(sides).fill(0);
  const isBiased = (): boolean => logEvidence(counts, namedFace) >= LOG_BIASED_AT;
  let rolled = 0;
  let running: RunningEvidence | undefined;
  for (const block of blocks) {
    for (const face of block.rolls ?? []) {
      if (!running || rolled % STEADY_ROLLS === 0) running = runningEvidence(counts, namedFace);
      counts[face - 1] = (counts[face - 1] ?? 0) + 1;
      rolled++;
      if (running(face - 1) >= NEARLY_BIASED && isBiased()) return rolled;
    }
    if (block.rolls) continue;
    for (const [index, count] of block.counts.entries()) counts[index] = (counts[index] ?? 0) + count;
    rolled += block.size;
    running = undefined;
    if (isBiased()) return null;
  }
  return null;
}
