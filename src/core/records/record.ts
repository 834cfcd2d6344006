import { isStamp, type Stamp } from "./stamp.ts";

/** One version of a long text. `from` holds, for each writer, the time of the last edit it builds on. */
export interface TextVersion {
  stamp: Stamp;
  text: string;
  from: Record<string, number>;
}

/**
 * Everything is stored in this one shape, in the database and in backups alike. A change has the same
 * shape, holding only what changed, so that saving, syncing tabs and restoring are all one merge.
 */
export interface StoredRecord {
  kind: string;
  /** The id of the record that this belongs to, or "". Part of the key, so it never changes. */
  parent: string;
  id: string;
  created: Stamp;
  /** The later stamp wins. `deleted: true` is the marker that a deletion leaves. */
  fields: Record<string, [Stamp, unknown]>;
  /** Edits that did not see each other are all kept. */
  texts?: Record<string, TextVersion[]>;
  /** Only ever appended to, by one writer, so the longer copy is right. */
  log?: string;
}

export type RecordKey = [kind: string, parent: string, id: string];

export function keyOf(record: StoredRecord): RecordKey {
  return [record.kind, record.parent, record.id];
}

export function isDeleted(record: StoredRecord): boolean {
  return record.fields.deleted?.[1] === true;
}

export function stampsOf(record: StoredRecord): Stamp[] {
  const versions = Object.values(record.texts ?? {}).flat();
  return [
    record.created,
    ...Object.values(record.fields).map(([stamp]) => stamp),
    ...versions.map(({ stamp }) => stamp),
  ];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isField(field: unknown): boolean {
  return Array.isArray(field) && field.length === 2 && isStamp(field[0]);
}

function isTextVersion(version: unknown): boolean {
  return (
    isObject(version) &&
    isStamp(version.stamp) &&
    typeof version.text === "string" &&
    isObject(version.from) &&
    Object.values(version.from).every(Number.isSafeInteger)
  );
}

function isText(versions: unknown): boolean {
  return Array.isArray(versions) && versions.length > 0 && versions.every(isTextVersion);
}

/** Whether a value has the shape that merging relies on. Its kind judges the contents. */
export function isStoredRecord(value: unknown): value is StoredRecord {
  if (!isObject(value)) return false;
  const { kind, parent, id, created, fields, texts = {}, log = "" } = value;
  return (
    [kind, parent, id, log].every((part) => typeof part === "string") &&
    isStamp(created) &&
    isObject(fields) &&
    Object.values(fields).every(isField) &&
    isObject(texts) &&
    Object.values(texts).every(isText)
  );
}
