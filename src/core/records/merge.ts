import type { StoredRecord, TextVersion } from "./record.ts";
import { earlierStamp, type Stamp, timeOf, writerOf } from "./stamp.ts";

/** Commutative, associative and idempotent, so copies agree however often and in whatever order they meet. */
export function mergeRecords(a: StoredRecord | undefined, b: StoredRecord): StoredRecord {
  if (!a) return b;
  const merged: StoredRecord = {
    ...a,
    created: earlierStamp(a.created, b.created),
    fields: mergeByName(a.fields, b.fields, laterField),
  };
  if (a.texts || b.texts) merged.texts = mergeByName(a.texts ?? {}, b.texts ?? {}, mergeVersions);
  if (b.log !== undefined && (a.log === undefined || b.log.length > a.log.length)) merged.log = b.log;
  return merged;
}

function mergeByName<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  merge: (a: T, b: T) => T,
): Record<string, T> {
  const merged = { ...a };
  for (const [name, theirs] of Object.entries(b)) {
    merged[name] = Object.hasOwn(a, name) ? merge(a[name] as T, theirs) : theirs;
  }
  return merged;
}

function laterField(a: [Stamp, unknown], b: [Stamp, unknown]): [Stamp, unknown] {
  return b[0] > a[0] ? b : a;
}

/** Keeps each version that no other builds on, oldest first. */
function mergeVersions(a: TextVersion[], b: TextVersion[]): TextVersion[] {
  const all = [...a, ...b.filter((theirs) => !a.some((ours) => ours.stamp === theirs.stamp))];
  return all
    .filter((version) => !all.some((other) => buildsOn(other, version)))
    .sort((first, second) => (first.stamp < second.stamp ? -1 : 1));
}

function buildsOn(later: TextVersion, earlier: TextVersion): boolean {
  return later.stamp > earlier.stamp && (later.from[writerOf(earlier.stamp)] ?? -1) >= timeOf(earlier.stamp);
}
