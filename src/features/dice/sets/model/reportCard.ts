import { formatCount } from "#core/text/format.ts";
import { type JudgedDie, luckInBagSentence } from "#features/dice/bag/model/bag.ts";
import type { Verdict } from "#features/dice/verdict/model/judge.ts";
import { SIGNATURE } from "#features/dice/verdict/model/resultText.ts";
import { VERDICT_WORDS, verdictSentence } from "#features/dice/verdict/model/wording.ts";

/** The report card's first line, the worst first. */
export function setHeadline(members: readonly JudgedDie[]): string {
  const count = (verdict: Verdict): number =>
    members.filter(({ judgement }) => judgement.verdict === verdict).length;
  const parts = [
    [count("biased"), "biased"],
    [count("suspect"), "suspect"],
    [count("no-bias-found"), "passed"],
    [count("undecided"), "to finish"],
  ].filter(([dice]) => dice);
  if (count("no-bias-found") === members.length)
    return `No bias found in ${formatCount(members.length, "die", "dice")}`;
  return parts.map((part) => part.join(" ")).join(", ");
}

export function reportCardText(name: string, members: readonly JudgedDie[]): string {
  const lines = members.map(
    ({ die, judgement }) =>
      `${die.name}: ${VERDICT_WORDS[judgement.verdict]}. ${verdictSentence(die, judgement)}`,
  );
  return [`${name}: ${setHeadline(members)}`, ...lines, luckInBagSentence(members), SIGNATURE]
    .filter(Boolean)
    .join("\n");
}
