import { isMarker, lineOf, type RecordSet } from "#core/records/family.ts";
import { isDeleted, type StoredRecord } from "#core/records/record.ts";
import { isTitled } from "#features/backup/file/model/catalogue.ts";

export function isBinned(record: StoredRecord): boolean {
  return isDeleted(record) && !isMarker(record);
}

/** What the bin lists, latest first. A thing deleted from something that is itself in the bin waits behind it. */
export function binContents(records: RecordSet): StoredRecord[] {
  const deletedAt = (record: StoredRecord): string => record.fields.deleted?.[0] ?? "";
  return [...records.values()]
    .filter(
      (record) => isBinned(record) && isTitled(record) && !lineOf(record, records).slice(1).some(isDeleted),
    )
    .sort((a, b) => (deletedAt(a) < deletedAt(b) ? 1 : -1));
}

/** The deleted records that `isDue` picks, which become bare markers, and all that belongs to them, which goes. */
export function purgeOf(
  records: RecordSet,
  isDue: (record: StoredRecord) => boolean,
): { record: StoredRecord; owner: StoredRecord }[] {
  return [...records.values()].flatMap((record) => {
    const owner = lineOf(record, records).findLast((member) => isBinned(member) && isDue(member));
    return owner ? [{ record, owner }] : [];
  });
}
