import { markerOf, type RecordSet } from "#core/records/family.ts";
import { isDeleted, type StoredRecord, stampsOf } from "#core/records/record.ts";
import type { Damage } from "#core/records/soundRecords.ts";
import { clock } from "#data/identity.ts";
import { eraseLedgers } from "#data/localValue.ts";
import { announce } from "#data/notices.ts";
import { enqueue, flush } from "#data/queue.ts";
import { allOrNothing } from "#data/transactions.ts";
import { type Rewrite, rewrite } from "#data/wholesale.ts";
import { isBinned, purgeOf } from "#features/backup/bin/model/bin.ts";
import { deletionOf } from "#features/backup/bin/model/binDays.ts";
import { step } from "#features/backup/storage/store/job.ts";
import { wholeSnapshot } from "#features/backup/storage/store/snapshot.ts";
import { binDays } from "#features/backup/storage/store/upkeep.ts";

export function putBack(record: StoredRecord): void {
  stampsOf(record).forEach(clock.observe);
  enqueue({ ...record, fields: { ...record.fields, deleted: [clock.next(), false] } });
}

/** Drops the contents of the deletions named, for good. One that was undone meanwhile is left alone. */
export async function purge(deletions: ReadonlySet<string>, label?: string): Promise<void> {
  const { sound } = await wholeSnapshot(label);
  const doomed = purgeOf(sound, (record) => deletions.has(deletionOf(record)));
  // Owners go first, so that each is seen to be still deleted inside the transaction, before its records go.
  const confirmed = new Set<StoredRecord>();
  const owners: Rewrite[] = [];
  const owned: Rewrite[] = [];
  for (const { record, owner } of doomed) {
    if (record !== owner)
      owned.push({ record, from: (stored) => (confirmed.has(owner) ? undefined : stored) });
    else {
      owners.push({
        record,
        from(stored) {
          if (!stored || !isDeleted(stored)) return stored;
          confirmed.add(owner);
          return markerOf(stored);
        },
      });
    }
  }
  if (doomed.length > 0) await rewrite([...owners, ...owned], step(label));
  const { waited } = binDays.value;
  binDays.value = {
    ...binDays.value,
    waited: Object.fromEntries(Object.entries(waited).filter(([key]) => !deletions.has(key))),
  };
}

/** Purges the deletions that the user saw, and none made since. */
export function emptyBin(seen: RecordSet): Promise<void> {
  return purge(new Set([...seen.values()].filter(isBinned).map(deletionOf)), "Emptying the bin");
}

export function removeDamaged(damaged: readonly Damage[]): Promise<void> {
  return rewrite(
    damaged.map(({ record }) => ({ record, from: () => undefined })),
    step("Removing"),
  );
}

/** Every tab then drops its drafts and starts again. */
export async function eraseEverything(): Promise<void> {
  await flush();
  await allOrNothing((store) => store.clear());
  eraseLedgers();
  await announce("erased");
}
