import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { haulsNamedBy, haulsPaidBy } from "#features/party/awards/model/payOnce.ts";
import { releaseHauls } from "#features/party/awards/store/releaseHauls.ts";
import { type Entry, storedFields } from "#features/party/ledger/model/entry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { ensureSession } from "#features/party/sessions/store/sessions.ts";
import { findByAnyId } from "#features/party/shared/model/copies.ts";
import { type Undo, undoAll, updateWithUndo } from "#features/party/shared/store/undoable.ts";
import { entries } from "./collections.ts";

/** Stores an entry as a new one, or in place of the one it corrects. */
export function saveEntry(ledger: Ledger, entry: Row<Entry>, correcting?: Row<Entry>): Undo {
  return batch(() => {
    const needsSession = entry.type === "award" && !findByAnyId(ledger.sessions, entry.session);
    const fields = storedFields(needsSession ? { ...entry, session: ensureSession(ledger) } : entry);
    if (!correcting) {
      const id = entries.add(fields, { parent: ledger.campaign.id });
      return () => entries.remove(id);
    }
    const kept = haulsNamedBy(entry);
    const givenUp = haulsPaidBy(ledger, [correcting.id]).filter((haul) => !kept.includes(haul));
    return undoAll([
      releaseHauls(ledger, givenUp, [correcting.id]),
      updateWithUndo(entries, correcting, fields),
    ]);
  });
}

/** The hauls that an award paid for go back to where they were. */
export function deleteEntry(ledger: Ledger, id: string): Undo {
  return batch(() => undoAll([releaseHauls(ledger, haulsPaidBy(ledger, [id]), [id]), entries.remove(id)]));
}
