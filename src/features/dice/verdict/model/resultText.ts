import { faceLabel, shapeName } from "#core/dice/shape.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import type { JudgedDie } from "#features/dice/bag/model/bag.ts";
import { BIASED_AT } from "./evidence.ts";
import { formatEvidence, formatP, VERDICT_WORDS, verdictSentence } from "./wording.ts";

export const SIGNATURE = "Tested with Tallybones";

/** What a shared result says, in words or on a picture. */
export function resultLines({
  die,
  judgement,
}: JudgedDie): Record<"name" | "verdict" | "sentence" | "figures", string> {
  const { rolls, verdict, chiSquare, pChiSquare, logEvidence } = judgement;
  const pooled = (die.pooled ?? 1) > 1 ? `, ${die.pooled} dice pooled` : "";
  return {
    name: `${die.name} (${shapeName(die)}${pooled})`,
    verdict: `${VERDICT_WORDS[verdict]} after ${formatCount(rolls, "roll")}`,
    sentence: verdictSentence(die, judgement),
    figures: `χ² ${formatNumber(chiSquare, 2)}, p ${formatP(pChiSquare ?? 1)}, evidence ${formatEvidence(logEvidence)} (biased at ${BIASED_AT})`,
  };
}

export function resultText(result: JudgedDie): string {
  const { die, judgement } = result;
  const counts = judgement.counts.map((count, index) => `${faceLabel(die, index + 1)}: ${count}`);
  return [...Object.values(resultLines(result)), `Counts: ${counts.join(", ")}`, SIGNATURE].join("\n");
}
