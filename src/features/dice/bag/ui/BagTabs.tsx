import type { JSX } from "preact";
import { href, route } from "#ui/route.ts";
import { Tabs } from "#ui/Tabs.tsx";

export function BagTabs(): JSX.Element {
  return (
    <Tabs
      label="Dice bag"
      current={href(...route.value.path)}
      tabs={[
        ["#/dice/bag", "Bag"],
        ["#/dice/compare", "Compare"],
        ["#/dice/plan", "Plan a test"],
      ]}
    />
  );
}
