import {
  type Defeated,
  defeatedIn,
  type FightSummary,
  summaryOf,
} from "#features/play/fights/model/outcome.ts";
import { playedFights, rulesetOf } from "./fights.ts";

export type { Defeated, FightSummary };

/** Every creature ever defeated, paid for or not. Reactive, and undefined while loading. */
export function defeatedMonsters(campaignId: string): Defeated[] | undefined {
  const fights = playedFights(campaignId);
  return fights && defeatedIn(fights, rulesetOf(campaignId));
}

export function fightsOf(campaignId: string): FightSummary[] | undefined {
  return playedFights(campaignId)?.map(summaryOf);
}
