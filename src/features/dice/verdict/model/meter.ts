import { chiSquareCritical } from "#core/stats/chiSquareCritical.ts";
import { formatNumber } from "#core/text/format.ts";
import { LOG_BIASED_AT } from "./evidence.ts";
import { failsClassicTest, type Judgement } from "./judge.ts";

/** From 0 where a fair die explains the rolls as well, to 1 at `biased`. */
export function meterShare(logEvidence: number): number {
  return Math.min(Math.max(logEvidence / LOG_BIASED_AT, 0), 1);
}

/** A number here would be taken for a roll. */
export function meterWord(logEvidence: number): string {
  const share = meterShare(logEvidence);
  if (share === 1) return "strong";
  if (share >= 0.5) return "growing";
  return share > 0.1 ? "faint" : "none";
}

/**
 * The pencil test's figures as last judged. Before the first checkpoint no limit holds, and a pass that later rolls
 * have overturned is not shown.
 */
export function classicFigure({ atCheckpoint, sse, counts, rolls, verdict }: Judgement): string {
  if (
    !atCheckpoint ||
    (verdict === "biased" && rolls > atCheckpoint.rolls && !failsClassicTest(atCheckpoint))
  )
    return `SSE ${formatNumber(sse)} so far`;
  const limit = (chiSquareCritical(counts.length - 1) * atCheckpoint.rolls) / counts.length;
  const decimals = Math.round(limit) === Math.round(atCheckpoint.sse) ? 2 : 0;
  return `SSE ${formatNumber(atCheckpoint.sse, decimals)}, limit ${formatNumber(limit, decimals)}`;
}
