import { mergeRecords } from "#core/records/merge.ts";
import { isStoredRecord, keyOf, type StoredRecord } from "#core/records/record.ts";
import { type Sifted, sift } from "#core/records/soundRecords.ts";
import { databaseFault } from "#data/database.ts";
import { deviceKind } from "#data/device.ts";
import { flush, unsavedChanges } from "#data/queue.ts";
import { heldRecords } from "#data/rescue.ts";
import { readEverything } from "#data/wholesale.ts";
import { step } from "./job.ts";

export interface Snapshot extends Sifted {
  /** False where storage could not be read, so that this is only what the tab holds. */
  whole: boolean;
}

/** All of the user's data, with changes that are still queued. With a label, its progress is shown. */
export async function takeSnapshot(label?: string): Promise<Snapshot> {
  // Taken first, since a change that is saved during the read would be in neither.
  const queued = unsavedChanges();
  // A blocked database answers only when the other tabs close.
  const stored =
    databaseFault.peek() === "blocked" ? null : await readEverything(step(label)).catch(() => null);

  const records = new Map<string, StoredRecord>();
  for (const record of [...(stored ?? heldRecords()), ...queued]) {
    if (record.kind === deviceKind.name) continue;
    const key = JSON.stringify(keyOf(record));
    const earlier = records.get(key);
    records.set(key, isStoredRecord(earlier) ? mergeRecords(earlier, record) : record);
  }
  return { ...(await sift(records.values(), step(label))), whole: stored !== null };
}

/** For work that rewrites storage, and so must see all of it. */
export async function wholeSnapshot(label?: string): Promise<Snapshot> {
  await flush();
  const snapshot = await takeSnapshot(label);
  if (!snapshot.whole) throw new Error("This browser's storage cannot be read just now.");
  return snapshot;
}
