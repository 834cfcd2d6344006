import type { ComponentChildren, JSX } from "preact";
import type { Campaign } from "#features/party/campaigns/model/campaign.ts";
import { route } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { Tabs } from "#ui/Tabs.tsx";
import "./party.css";

const TABS = [
  ["#/party", "Party"],
  ["#/party/ledger", "Ledger"],
  ["#/party/pace", "Pace"],
  ["#/party/loot", "Loot"],
  ["#/party/campaign", "Campaign"],
] as const;

interface PartyTabsProps {
  campaign: Campaign;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of the five main screens: the campaign's name, and the tabs between them. */
export function PartyTabs({ campaign, actions, children }: PartyTabsProps): JSX.Element {
  return (
    <Screen title={campaign.name} actions={actions}>
      <Tabs label="Campaign" tabs={TABS} current={`#/${route.value.path.slice(0, 2).join("/")}`} />
      {children}
    </Screen>
  );
}
