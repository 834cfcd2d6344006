import type { ComponentProps, JSX } from "preact";
import { useContext } from "preact/hooks";
import { findRuleset } from "#core/rulesets/index.ts";
import { rulesChoice } from "#features/rules/rulebook/store/rulebook.ts";
import { Screen } from "#ui/Screen.tsx";
import { Tabs } from "#ui/Tabs.tsx";
import { CampaignContext, useRulebook } from "./context.ts";

const TABS = [
  ["#/rules", "Look up"],
  ["#/rules/to-hit", "To hit"],
  ["#/rules/house", "House rules"],
  ["#/rules/settings", "Ruleset"],
] as const;

/** A screen that says which rules are in force. With `tab`, it is one of the four at the top. */
export function RulesScreen({
  tab,
  children,
  ...screen
}: ComponentProps<typeof Screen> & { tab?: string }): JSX.Element {
  const { game, ruleset, system } = useRulebook();
  const campaign = useContext(CampaignContext);
  const played = findRuleset(campaign?.rulesetId);
  return (
    <Screen {...screen}>
      <p class="rules-in-force muted" data-testid="rules-in-force">
        {game !== ruleset && `${game.name} · Weapons: `}
        {ruleset.name} · {system.name} {system.id !== "none" && <span class="badge">House rule</span>}
      </p>
      {tab && <Tabs label="Rules" tabs={TABS} current={tab} />}
      {tab && campaign && !played?.combat && !rulesChoice().ignoreCampaign && (
        <p class="muted">
          {campaign.campaignName} uses {played?.name ?? "its own table"}, which has no weapon figures for To
          hit.
          {played ? "The weapon cards" : "These rules"} are from {ruleset.name}.
        </p>
      )}
      {children}
    </Screen>
  );
}
