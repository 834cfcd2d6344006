import type { Range } from "#core/stats/chanceRange.ts";
import { formatCount, formatPercent } from "#core/text/format.ts";
import { rollsToHalve } from "./hiddenBias.ts";
import type { Judgement } from "./judge.ts";

/** What the verdict does and does not mean. It follows `verdictSentence` where there is room. */
export function verdictExplanation({ verdict, counts, nextCheckpoint }: Judgement): string {
  const next = `The next check is at ${formatCount(nextCheckpoint, "roll")}.`;
  switch (verdict) {
    case "undecided":
      return "The classic test waits for the planned length. A badly biased die can be caught before then.";
    case "no-bias-found":
      return `Nothing in these rolls speaks against the die. To look for a bias half that size, go on to about ${formatCount(rollsToHalve(counts), "roll")}. ${next}`;
    case "suspect":
      return `The tally was too uneven for the classic test, but the evidence is not strong. Test it again with fresh rolls, which a fair die will most likely pass. ${next}`;
    case "biased":
      return "A fair die gets here under 1 time in 20, however long it is watched. Luck tends to flatter the size of the fault, so go by the ranges.";
  }
}

export function formatChances([low, high]: Range): string {
  return `${formatPercent(low, 1)} to ${formatPercent(high, 1)}`;
}
