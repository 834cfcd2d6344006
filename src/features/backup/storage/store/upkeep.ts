import { type StoredRecord, stampsOf } from "#core/records/record.ts";
import { writerOf } from "#core/records/stamp.ts";
import { dayOf } from "#core/text/day.ts";
import { deviceKind } from "#data/device.ts";
import { clock } from "#data/identity.ts";
import { ledger } from "#data/localValue.ts";
import { type BinDays, countDay, withDeletions } from "#features/backup/bin/model/binDays.ts";
import {
  EFFORT_WORTH_KEEPING,
  type Exposure,
  isBackupDue,
  withWork,
} from "#features/backup/storage/model/reminder.ts";
import { hasSevenDays } from "./platform.ts";

export const exposure = ledger<Exposure>("exposure", { effort: 0 });
export const binDays = ledger<BinDays>("bin", { today: "", waited: {} });

const thisTab = writerOf(clock.next());

export function backupDue(): boolean {
  const { since, lastBackup } = exposure.value;
  // A reminder after a week would come too late there.
  return (since !== undefined && !lastBackup && hasSevenDays()) || isBackupDue(exposure.value, dayOf());
}

/** Counts today for all that waits in the bin, and starts the count of any deletion among the records. */
export function noteDeletions(records: Iterable<StoredRecord>): void {
  binDays.value = withDeletions(countDay(binDays.value, dayOf()), records);
}

/** Notes the user's work in this tab among the records, and says whether there was any. */
export function noteWork(records: readonly StoredRecord[]): boolean {
  const own = records.filter(
    (record) =>
      record.kind !== deviceKind.name && stampsOf(record).some((stamp) => writerOf(stamp) === thisTab),
  );
  if (own.length > 0 && exposure.value.effort < EFFORT_WORTH_KEEPING) {
    exposure.value = withWork(exposure.value, own, dayOf());
  }
  return own.length > 0;
}
