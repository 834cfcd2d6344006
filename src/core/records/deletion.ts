import { deletionStamp, type StoredRecord } from "./record.ts";
import { isFormat1Writer, joinSeen, lastSeen, type Seen, seenOfStamp } from "./seen.ts";
import { timeOf } from "./stamp.ts";
import { editsIn } from "./texts/editsIn.ts";

/** Appending to a log makes no stamp, so a log's length is noted under this and its record's id. */
const LOG = "+";

/** Stands for every writer of format 1. */
const FORMAT_1 = "*";

/** All the work that a record shows signs of, apart from deletions. */
export function workIn(record: StoredRecord): Seen {
  const { id, created, fields, texts = {}, log, replaced, covers = {} } = record;
  const changes = Object.entries(fields).filter(([name, [, value]]) => name !== "deleted" || value !== true);
  const { [FORMAT_1]: _, ...work } = joinSeen([
    seenOfStamp(created),
    ...changes.map(([, [stamp]]) => seenOfStamp(stamp)),
    ...Object.values(texts).map(editsIn),
    log ? { [LOG + id]: log.length } : null,
    replaced,
    ...Object.values(covers),
  ]);
  return work;
}

/** Whether a deletion has yet to say what it covers. Until its device hears from another, that is all it holds. */
export function isUnsealed(record: StoredRecord): boolean {
  const deletion = deletionStamp(record);
  return deletion !== undefined && record.covers?.[deletion] === undefined;
}

export function withCover(record: StoredRecord, seen: Seen): StoredRecord {
  const deletion = deletionStamp(record);
  if (!deletion) return record;
  return { ...record, covers: { ...record.covers, [deletion]: joinSeen([record.covers?.[deletion], seen]) } };
}

/**
 * A deleted record without its contents. Format 1 kept no account of replaced changes, so once the contents
 * are gone, an old copy can be told from new work only by its time.
 */
export function markerOf(record: StoredRecord, owner?: string): StoredRecord {
  const { kind, parent, id, created, fields, covers } = record;
  const deletion = deletionStamp(record);
  if (!deletion || !fields.deleted) return record;
  const marker = {
    kind,
    parent,
    id,
    created,
    fields: { deleted: fields.deleted },
    covers,
    ...(owner && { owner }),
  };
  return withCover(marker, { [FORMAT_1]: timeOf(deletion) });
}

/** Whether those who deleted a record had, between them, seen all this work. */
export function coversAll(record: StoredRecord, work: Seen): boolean {
  const seen = joinSeen(Object.values(record.covers ?? {}));
  return Object.entries(work).every(([writer, time]) => {
    // A log that was never seen is told by its record's stamps.
    if (writer.startsWith(LOG)) return time <= (lastSeen(seen, writer) ?? time);
    const ofItsFormat = isFormat1Writer(writer) ? lastSeen(seen, FORMAT_1) : undefined;
    return time <= Math.max(lastSeen(seen, writer) ?? -1, ofItsFormat ?? -1);
  });
}
