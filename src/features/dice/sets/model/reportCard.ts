import { formatCount } from "#core/text/format.ts";
import { type JudgedDie, luckInBagSentence, verdictWord } from "#features/dice/bag/model/bag.ts";
import type { Verdict } from "#features/dice/verdict/model/judge.ts";
import { SIGNATURE } from "#features/dice/verdict/model/resultText.ts";
import { verdictSentence } from "#features/dice/verdict/model/wording.ts";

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

/** A die's line on the card. A sentence that gives the number of rolls already is not told it twice. */
export function memberSentence({ die, judgement, isWaiting }: JudgedDie): string {
  if (isWaiting) return "The camera could not read every roll.";
  const { rolls, checkpoint, verdict } = judgement;
  const sentence = verdictSentence(die, judgement);
  return checkpoint === rolls && verdict !== "biased"
    ? sentence
    : `${formatCount(rolls, "roll")}. ${sentence}`;
}

export function reportCardText(name: string, members: readonly JudgedDie[]): string {
  const lines = members.map(
    (member) =>
      `${member.die.name}: ${verdictWord(member.judgement.verdict, member.isWaiting)}. ${memberSentence(member)}`,
  );
  return [`${name}: ${setHeadline(members)}`, ...lines, luckInBagSentence(members), SIGNATURE]
    .filter(Boolean)
    .join("\n");
}
