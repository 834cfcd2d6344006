import { textsWithout } from "#core/records/deviceParts.ts";
import { mergeRecords } from "#core/records/merge.ts";
import type { StoredRecord } from "#core/records/record.ts";
import { problemOf } from "#core/records/row.ts";
import type { Clock } from "#core/records/stamp.ts";
import { listingOf } from "#features/backup/records/model/catalogue.ts";

/**
 * The record with the rival versions of its texts saved as the one that they make, since each may hold lines that
 * the other deleted. Undefined where it has none, or where that one would be too long to save.
 */
export function withRivalsMerged(record: StoredRecord, clock: Clock): StoredRecord | undefined {
  const kind = listingOf(record)?.kind;
  if (!kind?.texts) return undefined;
  const { names, read, edit } = kind.texts;
  const merged = names.flatMap((name) => {
    const versions = record.texts?.[name] ?? [];
    return versions.length > 1 ? [[name, [edit(versions, read(versions).text, clock.next())]]] : [];
  });
  if (merged.length === 0) return undefined;
  const saved = mergeRecords(record, { ...record, texts: Object.fromEntries(merged) });
  return problemOf(kind, saved) ? undefined : saved;
}

/** Bases hold what was deleted from a text. */
export function withoutBases(record: StoredRecord): StoredRecord {
  return record.texts ? { ...record, texts: textsWithout("bases", record.texts) } : record;
}
