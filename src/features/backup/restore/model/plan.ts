import { isSame } from "#core/records/canonical.ts";
import { clashBetween, familyProblem, recordProblem } from "#core/records/check.ts";
import { isMarker, lineOf, markerOf, nameOf, type RecordSet } from "#core/records/family.ts";
import { mergeRecords } from "#core/records/merge.ts";
import { isDeleted, isStoredRecord, type StoredRecord, stampsOf } from "#core/records/record.ts";
import type { Clock } from "#core/records/stamp.ts";
import { eachPaced, type Pace } from "#core/tasks/yielding.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";

export interface Plan {
  /** What must be merged into storage. */
  changes: StoredRecord[];
  /** All records as they will then stand. */
  after: RecordSet;
}

/** A stored record once a backup's copy has reached it. Damage that merging cannot mend is replaced. */
export function restoredOver(stored: unknown, incoming: StoredRecord): StoredRecord {
  if (!isStoredRecord(stored)) return incoming;
  const merged = mergeRecords(incoming, stored);
  return recordProblem(stored) && recordProblem(merged) ? incoming : merged;
}

/** Works out what restoring would do, or refuses where the result would not be sound. */
export async function planRestore(ours: RecordSet, theirs: RecordSet, pace: Pace): Promise<Reading<Plan>> {
  const after = new Map(ours);
  const differing: StoredRecord[] = [];
  let fault: string | undefined;
  const report = (record: StoredRecord, problem: string | null): void => {
    if (problem) fault ??= `The record ${nameOf(record)} cannot be merged with the one here. ${problem}.`;
  };
  await eachPaced(theirs, pace, ([name, record]) => {
    const own = ours.get(name);
    const merged = mergeRecords(own, record);
    if (own) {
      const clash = clashBetween(own, record);
      report(record, clash && `${clash}: the two disagree about the same change`);
      if (isSame(own, merged)) return;
      report(record, recordProblem(merged));
    }
    after.set(name, merged);
    differing.push(merged);
  });

  // What this device has emptied from its bin stays gone, or two devices would refill each other's for ever.
  const isPurged = (record: StoredRecord): boolean => {
    const own = ours.get(nameOf(record));
    return own !== undefined && isMarker(own) && isDeleted(record);
  };
  const result = new Map(ours);
  const changes: StoredRecord[] = [];
  for (const merged of differing) {
    await pace(1);
    if (lineOf(merged, after).slice(1).some(isPurged)) continue;
    const change = isPurged(merged) ? markerOf(merged) : merged;
    if (isPurged(merged) && isSame(change, ours.get(nameOf(merged)))) continue;
    changes.push(change);
    result.set(nameOf(change), change);
  }
  await eachPaced(
    result.values(),
    () => pace(1),
    (record) => report(record, familyProblem(record, result)),
  );
  return fault ? refuse(fault) : accept({ changes, after: result });
}

/** The backup's records with the named ones, and what they belong to, lifted out of any deletion here. */
export function broughtBack(
  ours: RecordSet,
  theirs: RecordSet,
  names: Iterable<string>,
  clock: Clock,
): RecordSet {
  const lifted = new Map(theirs);
  for (const name of names) {
    const chosen = theirs.get(name);
    for (const record of chosen ? lineOf(chosen, theirs) : []) {
      const own = ours.get(nameOf(record));
      if (!own || !isDeleted(own)) continue;
      [own, record].flatMap(stampsOf).forEach(clock.observe);
      lifted.set(nameOf(record), { ...record, fields: { ...record.fields, deleted: [clock.next(), false] } });
    }
  }
  return lifted;
}
