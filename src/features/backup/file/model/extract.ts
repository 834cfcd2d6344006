import { isDeleted, isMarker, type StoredRecord } from "#core/records/record.ts";
import { plainValue } from "#core/records/row.ts";
import { listingOf, sharersOf } from "#features/backup/records/model/catalogue.ts";
import { isEmptied } from "#features/backup/records/model/deletions.ts";
import { ancestorsOf, bareMarker, nameOf, type RecordSet } from "#features/backup/records/model/ownership.ts";
import { withoutBases } from "./textHistory.ts";

/** Whether a record, such as a note, can go along with another that does not own it. */
export function isAttachedTo(record: StoredRecord, subject: StoredRecord): boolean {
  const listing = listingOf(record);
  if (!listing?.attachedTo || isMarker(record)) return false;
  return listing.attachedTo(plainValue(listing.kind, record)) === nameOf(subject);
}

/** The records that `isWanted` picks. Those that `isBare` picks go as markers, without what belongs to them. */
function select(
  records: RecordSet,
  isWanted: (ancestors: StoredRecord[]) => boolean,
  isBare: (record: StoredRecord) => boolean,
): RecordSet {
  const taken = new Map<string, StoredRecord>();
  for (const [name, record] of records) {
    const ancestors = ancestorsOf(record, records);
    if (isWanted(ancestors) && !ancestors.slice(1).some(isBare))
      taken.set(name, isBare(record) ? bareMarker(record) : record);
  }
  return taken;
}

/** What a full backup holds: everything, the bin included. Deletions must be sealed. */
export function everything(records: RecordSet): RecordSet {
  return select(records, () => true, isEmptied);
}

/**
 * One record with all that belongs to it, for another player. Deleted things go as bare markers, so that the
 * deletion reaches a copy handed over earlier, but their contents do not. Nor do the earlier states of texts.
 */
export function extract(records: RecordSet, subject: StoredRecord, withAttached: boolean): RecordSet {
  const belongs = (record: StoredRecord): boolean =>
    nameOf(record) === nameOf(subject) ||
    sharersOf(record).includes(nameOf(subject)) ||
    (withAttached && isAttachedTo(record, subject));
  const taken = select(records, (ancestors) => ancestors.some(belongs), isDeleted);
  return new Map([...taken].map(([name, record]) => [name, withoutBases(record)]));
}
