import type { JSX } from "preact";
import { openCampaignRuleset, partyForRules } from "#features/party/campaigns/store/partyForRules.ts";
import { Rules } from "#features/rules/ui/Rules.tsx";

export default function RulesScreens(): JSX.Element {
  return <Rules campaign={openCampaignRuleset()} party={() => partyForRules()?.characters ?? []} />;
}
