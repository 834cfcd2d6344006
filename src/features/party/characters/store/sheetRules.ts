import type { Campaign } from "#features/party/campaigns/model/campaign.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import type { SheetRules } from "#features/party/characters/model/sheetDraft.ts";
import { acAscends } from "#features/rules/index.ts";

/** Reactive. */
export function sheetRulesOf(campaign: Campaign): SheetRules {
  const { base, coins } = rulesOf(campaign);
  return { ruleset: base, coinValues: coins, ascending: acAscends(base) };
}
