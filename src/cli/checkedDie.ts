import type { Die } from "#core/dice/die.ts";
import { exactP } from "#features/dice/verdict/model/exactP.ts";
import { firstFlaggedAt } from "#features/dice/verdict/model/firstFlaggedAt.ts";
import { type Judgement, judgeSeries } from "#features/dice/verdict/model/judge.ts";
import { blocksOfDie, type FileDie } from "#formats/roll-file/rollFile.ts";

export interface CheckedDie {
  die: Die;
  judgement: Judgement;
  pExact: number | null;
  firstFlaggedAt: number | null;
}

/** Judges all of a die's series together, with the default checkpoints and no named face. */
export function checkDie(entry: FileDie): CheckedDie {
  const { die } = entry;
  const blocks = blocksOfDie(entry);
  const judgement = judgeSeries(die.sides, blocks);
  return {
    die,
    judgement,
    pExact: exactP(judgement.counts),
    firstFlaggedAt: firstFlaggedAt(die.sides, blocks),
  };
}

/** One die of `check --json`. Programs rely on these names. */
export function toJson({ die, judgement, pExact, firstFlaggedAt }: CheckedDie): object {
  const { rolls, counts, verdict, sse, chiSquare, pChiSquare, logEvidence } = judgement;
  return {
    name: die.name,
    sides: die.sides,
    rolls,
    counts,
    verdict,
    sse,
    chiSquare,
    pChiSquare,
    pExact,
    logEvidence,
    firstFlaggedAt,
  };
}
