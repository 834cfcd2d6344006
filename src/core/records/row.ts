import type { Kind, Row } from "./kind.ts";
import type { StoredRecord, TextVersion } from "./record.ts";
import { type Stamp, timeOf, writerOf } from "./stamp.ts";

/** Stands between rival edits of one text. */
export const RIVAL_TEXT_DIVIDER = "\n\n=== Also edited elsewhere; that version follows ===\n\n";

/** A record's plain value, not yet checked. A field set to null counts as absent. */
export function plainValue<T>(kind: Kind<T>, record: StoredRecord): Record<string, unknown> {
  const value: Record<string, unknown> = {};
  for (const name in record.fields) {
    const field = record.fields[name]?.[1];
    if (field !== null && name !== "deleted") value[name] = field;
  }
  for (const [name, versions] of Object.entries(record.texts ?? {})) {
    const texts = [...new Set(versions.map((version) => version.text))];
    value[name] = texts.join(RIVAL_TEXT_DIVIDER);
    if (texts.length > 1) value.conflicted = true;
  }
  if (kind.log && record.log !== undefined) value[kind.log] = record.log;
  value.id = record.id;
  value.parent = record.parent;
  value.created = record.created;
  return value;
}

/**
 * What its kind finds wrong with a record, or null. Of rival texts the longest is judged alone, since
 * joined they may pass a length limit that each of them keeps.
 */
export function problemOf<T>(kind: Kind<T>, record: StoredRecord): string | null {
  const value = plainValue(kind, record);
  for (const [name, versions] of Object.entries(record.texts ?? {})) {
    value[name] = versions.reduce((a, b) => (b.text.length > a.text.length ? b : a)).text;
  }
  try {
    return kind.problem(value);
  } catch (error) {
    return String(error);
  }
}

/** The record as a row, or null where its kind finds fault with it. */
export function toRow<T>(kind: Kind<T>, record: StoredRecord): Row<T> | null {
  return problemOf(kind, record) === null ? (plainValue(kind, record) as Row<T>) : null;
}

/** Fields to set. Undefined clears one. */
export type Patch<T> = { [Name in keyof T]?: T[Name] | undefined } & { deleted?: boolean };

/** The change that sets the patch's fields on a record. Fields that already hold the value are left out. */
export function changeFor<T>(
  kind: Kind<T>,
  record: StoredRecord,
  patch: Patch<T>,
  stamp: Stamp,
): StoredRecord {
  const change: StoredRecord = {
    kind: record.kind,
    parent: record.parent,
    id: record.id,
    created: record.created,
    fields: {},
  };
  for (const [name, value] of Object.entries<unknown>(patch)) {
    if (name === kind.log) {
      change.log = value as string;
    } else if (kind.texts?.some((text) => text === name)) {
      const text = (value ?? "") as string;
      const versions = record.texts?.[name] ?? [];
      // Saving a text unchanged must not make it a rival to a real edit elsewhere.
      if (versions.length === 1 && versions[0]?.text === text) continue;
      change.texts = { ...change.texts, [name]: [{ stamp, text, from: ancestry(versions) }] };
    } else {
      // Passing through JSON keeps the database and its backups alike, and detaches the caller's copy.
      const json = JSON.stringify(value ?? null);
      if (json !== JSON.stringify(record.fields[name]?.[1] ?? null))
        change.fields[name] = [stamp, JSON.parse(json)];
    }
  }
  return change;
}

function ancestry(versions: readonly TextVersion[]): Record<string, number> {
  const from: Record<string, number> = {};
  for (const version of versions) {
    const edits = { ...version.from, [writerOf(version.stamp)]: timeOf(version.stamp) };
    for (const [writer, time] of Object.entries(edits)) from[writer] = Math.max(time, from[writer] ?? 0);
  }
  return from;
}
