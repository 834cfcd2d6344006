import { MAX_LEVEL } from "#core/gameLimits.ts";
import { sameClass } from "#core/rulesets/className.ts";
import { findRuleset } from "#core/rulesets/index.ts";
import type { CharacterClass, LevelTable, Ruleset } from "#core/rulesets/ruleset.ts";
import type { LevelRules } from "#features/party/campaigns/model/campaign.ts";
import { baseRuleset } from "#features/party/campaigns/model/rules.ts";

/** One running total of XP, and the levels along it. A character who splits XP has one for each class. */
export interface LevelLadder {
  classes: readonly string[];
  /** The total at which each level starts, from level 1 to the highest. */
  starts: readonly number[];
  /** Whether players count XP from the start of the level, as in Shadowdark. The total still runs on. */
  restarts: boolean;
}

export function levelAt({ starts }: LevelLadder, total: number): number {
  const next = starts.findIndex((start) => start > total);
  return next < 0 ? starts.length : next;
}

/** The total at which a level starts. Infinite for a level that cannot be reached. */
export function levelStart({ starts }: LevelLadder, level: number): number {
  return starts[level - 1] ?? Number.POSITIVE_INFINITY;
}

/** The total that players count as 0 XP. */
export function countedFrom(ladder: LevelLadder, total: number): number {
  return ladder.restarts ? levelStart(ladder, levelAt(ladder, total)) : 0;
}

/** A class that the ruleset lacks advances as its fighter does. */
export function bookClass({ classes }: Ruleset, className: string): CharacterClass {
  const named = classes.find(({ name }) => sameClass(name, className));
  return named ?? classes.find(({ name }) => name.startsWith("Fight")) ?? (classes[0] as CharacterClass);
}

export function laddersOf(rules: LevelRules, classes: readonly string[]): LevelLadder[] {
  const { multiclass, cumulative } = baseRuleset(rules);
  const ladders = (classes.length > 0 ? classes : [""]).map(
    (className): LevelLadder => ({
      classes: [className],
      starts: startsFor(rules, className),
      restarts: !cumulative,
    }),
  );
  if (multiclass !== "sum-thresholds" && multiclass !== "total-level") return ladders;
  const combine = (joined: LevelLadder, ladder: LevelLadder): LevelLadder => ({
    ...joined,
    classes: [...joined.classes, ...ladder.classes],
    starts:
      multiclass === "total-level"
        ? joined.starts
        : joined.starts.map((start, index) => start + levelStart(ladder, index + 1)).filter(Number.isFinite),
  });
  return [ladders.reduce(combine)];
}

/** Which of a campaign's own tables a class advances by, if any. */
export function ownTableFor(rules: LevelRules, className: string): LevelTable | undefined {
  const tableFor = (name: string): LevelTable | undefined =>
    rules.levelTables?.find((table) => sameClass(table.className, name));
  const lastResort = findRuleset(rules.ruleset) ? undefined : rules.levelTables?.[0];
  return (
    tableFor(className) ??
    tableFor("") ??
    tableFor(bookClass(baseRuleset(rules), className).name) ??
    lastResort
  );
}

function startsFor(rules: LevelRules, className: string): number[] {
  const base = baseRuleset(rules);
  const book = bookClass(base, className);
  const own = ownTableFor(rules, className)?.thresholds;
  const starts = [0];
  for (const figure of own ?? book.thresholds.slice(1)) {
    starts.push(base.cumulative ? figure : figure + (starts.at(-1) ?? 0));
  }
  const [before = 0, last = 0] = starts.slice(-2);
  const followsBook = !own || `0,${own}` === String(book.thresholds);
  const step = (followsBook && book.stepBeyond) || last - before;
  while (starts.length < (book.maxLevel ?? MAX_LEVEL)) starts.push((starts.at(-1) ?? 0) + step);
  return starts;
}
