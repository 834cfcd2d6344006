// Format 1 derived some ids, so two devices could each make the same record, and the later overwrote the earlier.
import type { Kind } from "./kind.ts";
import { deletionStamp, type StoredRecord } from "./record.ts";
import { plainValue } from "./row.ts";
import { isFormat1Writer } from "./seen.ts";
import { type Stamp, stampAfter, timeOf, writerOf } from "./stamp.ts";

function areTwins(a: StoredRecord, b: StoredRecord): boolean {
  return a.created !== b.created && [a, b].every(({ created }) => isFormat1Writer(writerOf(created)));
}

/** Format 1 stamped a new record's fields just after the record itself. */
const MAKING_MILLISECONDS = 100;

/** The stamp of the fields that still hold what the record began with, if any do. */
function firstStamp({ created, fields }: StoredRecord): Stamp | undefined {
  const [first] = Object.values(fields)
    .map(([stamp]) => stamp)
    .sort();
  const isOfMaking =
    first && writerOf(first) === writerOf(created) && timeOf(first) - timeOf(created) < MAKING_MILLISECONDS;
  return isOfMaking ? first : undefined;
}

/** A record with its edits, such as a sale, lifted over the values that its twin merely began with. */
export function overDefaultsOf(twin: StoredRecord, record: StoredRecord): StoredRecord {
  const defaults = areTwins(twin, record) && firstStamp(twin);
  const own = defaults && firstStamp(record);
  if (!defaults || !own) return record;
  const fields = Object.entries(record.fields).map(([name, [stamp, value]]) => {
    const isOverwritten = stamp !== own && stamp < defaults && twin.fields[name]?.[0] === defaults;
    return [name, [isOverwritten ? stampAfter(stamp, defaults) : stamp, value]];
  });
  return { ...record, fields: Object.fromEntries(fields) };
}

function isAsMade(record: StoredRecord): boolean {
  const first = firstStamp(record);
  return Object.values(record.fields).every(([stamp]) => stamp === first);
}

/** The twin that merging would overwrite, under an id of its own, where its kind says that the other is not enough. */
export function sparedTwin<T>(kind: Kind<T>, a: StoredRecord, b: StoredRecord): StoredRecord | undefined {
  if (!kind.sparesTwin || !areTwins(a, b) || ![a, b].every(isAsMade) || [a, b].some(deletionStamp))
    return undefined;
  const [earlier, later] = a.created < b.created ? [a, b] : [b, a];
  return kind.sparesTwin(plainValue(kind, earlier) as T, plainValue(kind, later) as T)
    ? { ...earlier, id: `${earlier.id}.${writerOf(earlier.created)}` }
    : undefined;
}
