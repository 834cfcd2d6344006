import { batch } from "@preact/signals";
import { dayOf } from "#core/text/day.ts";
import { changesTable, type RulesChange } from "#features/party/campaigns/model/rulesDraft.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { entries } from "#features/party/ledger/store/collections.ts";
import { type Undo, undoAll, updateWithUndo } from "#features/party/shared/store/undoable.ts";
import { campaigns } from "./campaigns.ts";

/** Adopts other rules from now on. */
export function adoptRules(ledger: Ledger, change: RulesChange): Undo {
  const { id: parent, ruleset, levelTables } = ledger.campaign;
  return batch(() => {
    const restore = updateWithUndo(campaigns, ledger.campaign, change);
    if (!changesTable(ledger, change)) return restore;
    const id = entries.add({ type: "table", day: dayOf(), was: { ruleset, levelTables } }, { parent });
    return undoAll([restore, () => entries.remove(id)]);
  });
}
