import { signal } from "@preact/signals";
import { nameOf, type RecordSet } from "#core/records/family.ts";
import type { StoredRecord } from "#core/records/record.ts";
import { decodeText } from "#core/text/decodeText.ts";
import type { Reading } from "#core/text/reading.ts";
import { clock } from "#data/identity.ts";
import { rewrite } from "#data/wholesale.ts";
import { isBinned } from "#features/backup/bin/model/bin.ts";
import { type Backup, MAX_BYTES } from "#features/backup/file/model/format.ts";
import { readBackup } from "#features/backup/file/model/readBackup.ts";
import { broughtBack, planRestore, restoredOver } from "#features/backup/restore/model/plan.ts";
import { type Preview, previewOf, stillDeleted } from "#features/backup/restore/model/preview.ts";
import { inUse, reverted } from "#features/backup/restore/model/undo.ts";
import { step } from "#features/backup/storage/store/job.ts";
import { wholeSnapshot } from "#features/backup/storage/store/snapshot.ts";
import { noteDeletions } from "#features/backup/storage/store/upkeep.ts";
import { openDie, padDie } from "#features/dice/pad/store/pad.ts";
import { dice } from "#features/dice/rolls/store/records.ts";

export interface Offer {
  backup: Backup;
  preview: Preview;
  /** Whether restoring would store anything, seen or unseen. */
  hasNews: boolean;
  deleted: StoredRecord[];
}

export interface Restored {
  preview: Preview;
  before: RecordSet;
  after: RecordSet;
  /** Each record as the transaction found it and left it. */
  written: Map<string, { was: StoredRecord | undefined; became: StoredRecord }>;
}

/** A backup that has passed its checks, and waits for the user's word. */
export const offer = signal<Offer | null>(null);

/** The last restore, which can be undone until the page is closed. */
export const restored = signal<Restored | null>(null);

function accepted<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new Error(reading.message);
  return reading.value;
}

export function dropOffer(): void {
  offer.value = null;
}

export async function offerBackup(source: Blob): Promise<void> {
  if (source.size > MAX_BYTES)
    throw new Error(`This is over the limit of ${MAX_BYTES / 1e6} MB for a backup.`);
  const text = accepted(decodeText(new Uint8Array(await source.arrayBuffer())));
  const backup = accepted(await readBackup(text, step("Checking the backup")));
  const { sound } = await wholeSnapshot("Reading your data");
  const { changes, after } = accepted(await planRestore(sound, backup.records, step("Comparing")));
  const preview = await previewOf(sound, after, step("Comparing"));
  offer.value = {
    backup,
    preview,
    hasNews: changes.length > 0,
    deleted: stillDeleted(backup.records, after),
  };
}

/** Merges the backup in, and brings back the named deleted records. It plans afresh: the preview may be old. */
export async function restore(backup: Backup, bringBack: readonly string[] = []): Promise<void> {
  const { sound: before } = await wholeSnapshot("Reading your data");
  const theirs = broughtBack(before, backup.records, bringBack, clock);
  const { changes, after } = accepted(await planRestore(before, theirs, step("Comparing")));
  const preview = await previewOf(before, after, step("Comparing"));
  const written: Restored["written"] = new Map();
  const rewrites = changes.map((record) => ({
    record,
    from(was: StoredRecord | undefined): StoredRecord {
      const became = restoredOver(was, record);
      written.set(nameOf(record), { was, became });
      return became;
    },
  }));
  await rewrite(rewrites, step("Restoring"));
  noteDeletions(changes.filter(isBinned));
  offer.value = null;
  restored.value = { preview, before, after, written };

  // On a new device the pad would otherwise still show its empty first die.
  const newest = dice.rows().findLast((die) => !die.archived);
  if (newest && !dice.get(padDie().id)) openDie(newest);
}

/** Takes a restore back, except what later work rests on. Says whether any of it had to stay. */
export async function undoRestore({ before, after, written }: Restored): Promise<boolean> {
  const { sound } = await wholeSnapshot("Reading your data");
  const kept = await inUse(before, after, sound, step("Comparing"));
  const undone = [...written].filter(([name]) => !kept.has(name));
  const rewrites = undone.map(([, { was, became }]) => ({
    record: became,
    from: (now: StoredRecord | undefined) => reverted(was, became, now),
  }));
  await rewrite(rewrites, step("Undoing"));
  restored.value = null;
  return undone.length < written.size;
}
