import type { NamedFace } from "#core/dice/die.ts";
import { countsOf, type RollBlock } from "#core/dice/rollBlock.ts";
import { chiSquare } from "#core/stats/chiSquare.ts";
import { chiSquareTail } from "#core/stats/chiSquareTail.ts";
import { sum } from "#core/stats/sum.ts";
import { sumSquaredError } from "#core/stats/sumSquaredError.ts";
import { latestCheckpoint, nextCheckpoint } from "./checkpoints.ts";
import { LOG_BIASED_AT, logEvidence, namedOn } from "./evidence.ts";

export type Verdict = "undecided" | "no-bias-found" | "suspect" | "biased";

/** A fair die fails the classic test this often. */
export const FALSE_ALARM_RATE = 0.05;

export interface JudgeOptions {
  plannedLength?: number;
  namedFace?: NamedFace;
}

export interface ClassicTest {
  rolls: number;
  counts: number[];
  sse: number;
  chiSquare: number;
  /** Null with no rolls. */
  pChiSquare: number | null;
}

/** Its own classic figures are those of all the rolls. The verdict uses those at the checkpoint. */
export interface Judgement extends ClassicTest {
  verdict: Verdict;
  logEvidence: number;
  /** The number of rolls at the latest checkpoint. */
  checkpoint: number | null;
  atCheckpoint: ClassicTest | null;
  nextCheckpoint: number;
  namedFace?: NamedFace;
}

export function classicTest(counts: number[]): ClassicTest {
  const rolls = sum(counts);
  const statistic = chiSquare(counts);
  const pChiSquare = rolls > 0 ? chiSquareTail(statistic, counts.length - 1) : null;
  return { rolls, counts, sse: sumSquaredError(counts), chiSquare: statistic, pChiSquare };
}

export function failsClassicTest({ pChiSquare }: ClassicTest): boolean {
  return pChiSquare !== null && pChiSquare < FALSE_ALARM_RATE;
}

/** Runs on every tap. It adds up the blocks' counts, and reads the rolls of one block at most. */
export function judgeSeries(
  sides: number,
  blocks: readonly RollBlock[],
  options: JudgeOptions = {},
): Judgement {
  const { plannedLength } = options;
  const namedFace = namedOn(sides, options.namedFace);
  const now = classicTest(countsOf(sides, blocks));
  const checkpoint = latestCheckpoint(sides, blocks, plannedLength);
  const atCheckpoint = checkpoint === null ? null : classicTest(countsOf(sides, blocks, checkpoint));
  const evidence = now.rolls > 0 ? logEvidence(now.counts, namedFace) : 0;
  return {
    ...now,
    verdict: verdictOf(evidence, atCheckpoint),
    logEvidence: evidence,
    checkpoint,
    atCheckpoint,
    nextCheckpoint: nextCheckpoint(sides, blocks, plannedLength),
    namedFace,
  };
}

function verdictOf(evidence: number, atCheckpoint: ClassicTest | null): Verdict {
  if (evidence >= LOG_BIASED_AT) return "biased";
  if (!atCheckpoint) return "undecided";
  return failsClassicTest(atCheckpoint) ? "suspect" : "no-bias-found";
}
