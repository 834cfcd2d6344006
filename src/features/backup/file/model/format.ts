import type { RecordSet } from "#core/records/family.ts";
import type { StoredRecord } from "#core/records/record.ts";

export const APP = "Tallybones";

/** Entry n takes a record of a file from format n + 1 to the next. Only ever append. */
export const upgrades: readonly ((record: StoredRecord) => StoredRecord)[] = [];

export const FORMAT = upgrades.length + 1;
export const MAX_BYTES = 100_000_000;
export const MAX_DEPTH = 32;

export interface Backup {
  /** The local day on which it was written. */
  made: string;
  records: RecordSet;
}
