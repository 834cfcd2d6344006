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
      return `A pass cannot rule out a small bias. About ${formatCount(rollsToHalve(counts), "roll")} in all would halve what could hide. ${next}`;
    case "suspect":
      return `The tally was too uneven for the classic test, but the evidence is not strong. A fair die will most likely pass a retest. ${next}`;
    case "biased":
      return "A fair die gets here under 1 time in 20, however long it is watched. Luck tends to flatter the size of the fault, so go by the ranges.";
  }
}

export function formatChances([low, high]: Range): string {
  return `${formatPercent(low, 1)} to ${formatPercent(high, 1)}`;
}
