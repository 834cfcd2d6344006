import { listingOf } from "#features/backup/file/model/catalogue.ts";
import { isDeleted, type StoredRecord } from "./record.ts";

/** Records under the names that `nameOf` gives them. */
export type RecordSet = ReadonlyMap<string, StoredRecord>;

export function nameOf({ kind, id }: { kind: string; id: string }): string {
  return `${kind}/${id}`;
}

/** The name of the record that this one belongs to, or "". */
export function parentName(record: StoredRecord): string {
  const kind = listingOf(record)?.kind.parent;
  return kind && record.parent ? nameOf({ kind, id: record.parent }) : "";
}

/** The record, its parent, and so on upwards. */
export function lineOf(record: StoredRecord, records: RecordSet): StoredRecord[] {
  const parent = records.get(parentName(record));
  return parent ? [record, ...lineOf(parent, records)] : [record];
}

/** Deleting marks only the parent, which hides all that belongs to it. */
export function isShown(record: StoredRecord | undefined, records: RecordSet): record is StoredRecord {
  return record !== undefined && !lineOf(record, records).some(isDeleted);
}

/** What is left of a deleted record once its contents are gone. */
export function markerOf({ kind, parent, id, created, fields: { deleted } }: StoredRecord): StoredRecord {
  return { kind, parent, id, created, fields: deleted ? { deleted } : {} };
}

export function isMarker(record: StoredRecord): boolean {
  const { fields, texts, log } = record;
  return isDeleted(record) && Object.keys(fields).length === 1 && !texts && log === undefined;
}
