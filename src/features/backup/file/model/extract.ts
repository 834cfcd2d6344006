import { lineOf, markerOf, nameOf, type RecordSet } from "#core/records/family.ts";
import { isDeleted, type StoredRecord } from "#core/records/record.ts";

/** The kinds that can be handed to another player alone. */
export const HANDED_KINDS: readonly string[] = ["die", "campaign", "adventure"];

export function isNote(record: StoredRecord): boolean {
  return record.kind === "note";
}

/**
 * One record with all that belongs to it, for another player. Deleted things go as bare markers, so that the
 * deletion reaches a copy handed over earlier, but their contents do not.
 */
export function extract(records: RecordSet, subject: StoredRecord, withNotes: boolean): RecordSet {
  const isOwnNote = (record: StoredRecord): boolean =>
    subject.kind === "campaign" &&
    isNote(record) &&
    [record.parent, record.fields.campaign?.[1]].includes(subject.id);
  const taken = new Map<string, StoredRecord>();
  for (const record of records.values()) {
    const line = lineOf(record, records);
    const belongs = line.includes(subject) || line.some(isOwnNote);
    if (!belongs || line.slice(1).some(isDeleted) || (!withNotes && line.some(isNote))) continue;
    // A file stands alone, so it also takes what its records belong to.
    for (const member of line) taken.set(nameOf(member), isDeleted(member) ? markerOf(member) : member);
  }
  return taken;
}
