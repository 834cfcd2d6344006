import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Entry } from "#features/rules/lookup/model/entries.ts";
import type { SearchableRulebook } from "#features/rules/rulebook/store/rulebook.ts";
import type { Target } from "#features/rules/weapons/model/armour.ts";
import { href } from "#ui/route.ts";

export interface OpenCampaign {
  campaignName: string;
  /** Null for a campaign with a level table of its own. */
  rulesetId: string | null;
}

export const RulebookContext = createContext<SearchableRulebook | null>(null);
export const CampaignContext = createContext<OpenCampaign | null>(null);

/** The rules in force. Every rules screen is drawn inside their provider. */
export function useRulebook(): SearchableRulebook {
  return useContext(RulebookContext) as SearchableRulebook;
}

export function entryAddress({ kind, id }: Pick<Entry, "kind" | "id">, against?: Target): string {
  return href("rules", kind, id) + (against ? `?against=${encodeURIComponent(against.id)}` : "");
}
