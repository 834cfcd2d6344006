import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import type { Patch } from "#core/records/row.ts";
import { dayOf } from "#core/text/day.ts";
import type { Collection } from "#data/index.ts";
import { fieldsOf } from "#features/party/awards/store/awards.ts";
import { changesTable, type RulesChange } from "#features/party/campaigns/model/rulesDraft.ts";
import { campaigns } from "#features/party/campaigns/store/campaigns.ts";
import type { Entry } from "#features/party/ledger/model/entry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { ensureSession } from "#features/party/sessions/store/sessions.ts";
import { entries, gameSessions } from "./records.ts";

/** Changes some fields of a row, and gives the function that puts them back. */
export function edit<T>(records: Collection<T>, row: Row<T>, patch: Patch<T>): () => void {
  const before = Object.fromEntries(Object.keys(patch).map((name) => [name, row[name as keyof T]]));
  records.update(row.id, patch);
  return () => records.update(row.id, before as Patch<T>);
}

/** Stores an entry as a new one, or in place of the one it corrects. Gives the function that undoes it. */
export function saveEntry(ledger: Ledger, entry: Row<Entry>, correcting?: Row<Entry>): () => void {
  if (entry.type === "award" && !gameSessions.get(entry.session)) ensureSession(ledger);
  if (correcting) return edit(entries, correcting, fieldsOf(entry));
  const id = entries.add(fieldsOf(entry), { parent: ledger.campaign.id });
  return () => entries.remove(id);
}

/** Adopts other rules from now on. Gives the function that undoes it. */
export function adoptRules(ledger: Ledger, change: RulesChange): () => void {
  const { id: parent, ruleset, levelTables } = ledger.campaign;
  return batch(() => {
    const restore = edit(campaigns, ledger.campaign, change);
    if (!changesTable(ledger, change)) return restore;
    const id = entries.add({ type: "table", day: dayOf(), was: { ruleset, levelTables } }, { parent });
    return () => {
      restore();
      entries.remove(id);
    };
  });
}
