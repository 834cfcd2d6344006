import { isStoredRecord, type StoredRecord } from "#core/records/record.ts";
import { writer } from "./identity.ts";
import { KEY_PREFIX } from "./webStorage.ts";

// Waiting writes are copied to localStorage, one entry a tab, since it answers at once and outlives a reload.
const JOURNAL = `${KEY_PREFIX}journal.`;

/** The entries that are done with once this tab's queue is saved, as it read or wrote them. */
const entries = new Map<string, string>();

/** The writes that earlier page loads left waiting. Writing one again is harmless, so a live tab's may be among them. */
export function readJournals(): StoredRecord[] {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(JOURNAL)) entries.set(key, localStorage.getItem(key) ?? "");
  } catch {
    // There is no localStorage, so there is no journal.
  }
  return [...entries.values()].flatMap((entry) => {
    try {
      return (JSON.parse(entry) as unknown[]).filter(isStoredRecord);
    } catch {
      return [];
    }
  });
}

function removeEntries(except?: string): void {
  for (const [key, entry] of entries) {
    if (key === except) continue;
    // Another tab may have added to its own since.
    if (localStorage.getItem(key) === entry) localStorage.removeItem(key);
    entries.delete(key);
  }
}

/** Makes these the waiting writes that a reload finds, and says whether there was room for them. */
export function writeJournal(changes: readonly StoredRecord[]): boolean {
  try {
    const key = changes.length > 0 ? JOURNAL + writer : undefined;
    if (key) {
      const entry = JSON.stringify(changes);
      localStorage.setItem(key, entry);
      entries.set(key, entry);
    }
    removeEntries(key);
    return true;
  } catch {
    return changes.length === 0;
  }
}
