import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Empty } from "#ui/Empty.tsx";
import { Screen } from "#ui/Screen.tsx";
import { CampaignSheet } from "./CampaignTab.tsx";

/** Shown until there is a campaign. */
export function Welcome(): JSX.Element {
  const [naming, setNaming] = useState(false);
  const actions = (
    <>
      <button type="button" onClick={() => setNaming(true)}>
        New campaign
      </button>
      <a class="button primary" href="#/party/add">
        Add characters
      </a>
    </>
  );
  return (
    <Screen title="Party" actions={actions}>
      <Empty drawing="shield">
        Add your characters. After each game, enter one number, and everyone’s XP and level follow. Already
        keeping a campaign elsewhere? <a href="#/data">Restore it from a backup</a>.
      </Empty>
      {naming && <CampaignSheet onClose={() => setNaming(false)} />}
    </Screen>
  );
}
