import type { Die } from "#core/dice/die.ts";
import { shapeName } from "#core/dice/shape.ts";
import type { Row } from "#core/records/kind.ts";
import { fold } from "#core/text/fold.ts";
import { formatCount, formatNumber } from "#core/text/format.ts";
import { FALSE_ALARM_RATE, type Judgement, type Verdict } from "#features/dice/verdict/model/judge.ts";
import { VERDICT_WORDS } from "#features/dice/verdict/model/wording.ts";

/** A die with the verdict on all its rolls. */
export interface JudgedDie {
  die: Row<Die>;
  judgement: Judgement;
  /** The one series that has rolls, or ALL_SERIES where several do. */
  seriesId?: string;
  /** The camera has questions about it. Until they are answered it is undecided. */
  isWaiting?: boolean;
}

export function verdictWord(verdict: Verdict, isWaiting?: boolean): string {
  return isWaiting ? "Waiting for answers" : VERDICT_WORDS[verdict];
}

export type BagOrder = "newest" | "name" | "sides" | "rolls" | "verdict";

const WORST_FIRST: Verdict[] = ["biased", "suspect", "no-bias-found", "undecided"];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

const ORDERS: Record<BagOrder, (a: JudgedDie, b: JudgedDie) => number> = {
  newest: (a, b) => (a.die.created < b.die.created ? 1 : -1),
  name: (a, b) => byName(a.die.name, b.die.name),
  sides: (a, b) => a.die.sides - b.die.sides,
  rolls: (a, b) => b.judgement.rolls - a.judgement.rolls,
  verdict: (a, b) =>
    WORST_FIRST.indexOf(a.judgement.verdict) - WORST_FIRST.indexOf(b.judgement.verdict) ||
    b.judgement.logEvidence - a.judgement.logEvidence,
};

export function describeDie(die: Die): string {
  const { colour, maker, edge, set, pooled = 1, archived } = die;
  return [shapeName(die), pooled > 1 && `${pooled} pooled`, colour, maker, edge, set, archived && "archived"]
    .filter(Boolean)
    .join(" · ");
}

/** The dice that have every word of the search somewhere. A search finds archived dice too. */
export function searchBag(
  bag: readonly JudgedDie[],
  { search, order, withArchived }: { search: string; order: BagOrder; withArchived: boolean },
): JudgedDie[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return bag
    .filter(({ die }) => {
      if (words.length === 0) return withArchived || !die.archived;
      const text = fold(`${die.name} ${describeDie(die)} ${die.note ?? ""}`);
      return words.every((word) => text.includes(word));
    })
    .sort(ORDERS[order]);
}

/** Sets the dice that look bad against how many would by luck. Null until two have reached a checkpoint. */
export function luckInBagSentence(bag: readonly JudgedDie[]): string | null {
  const tested = bag.filter(({ judgement }) => judgement.verdict !== "undecided");
  if (tested.length < 2) return null;
  const count = (verdict: Verdict): string =>
    formatNumber(tested.filter(({ judgement }) => judgement.verdict === verdict).length);
  const expected = formatNumber(tested.length * FALSE_ALARM_RATE, 1);
  return `${formatCount(tested.length, "die", "dice")} judged: ${count("biased")} biased, ${count("suspect")} suspect. If all were fair, about ${expected} would look suspect by luck alone.`;
}
