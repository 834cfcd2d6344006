import { isSame } from "#core/records/canonical.ts";
import { recordProblem } from "#core/records/check.ts";
import { isShown, lineOf, nameOf, type RecordSet } from "#core/records/family.ts";
import { isStoredRecord, type StoredRecord } from "#core/records/record.ts";
import { eachPaced, type Pace } from "#core/tasks/yielding.ts";

/**
 * The names of records that a restore brought in and that later work rests on: those worked on, those that
 * the work names by id, and all above and below them that came in too. Undoing leaves these.
 */
export async function inUse(
  before: RecordSet,
  after: RecordSet,
  now: RecordSet,
  pace: Pace,
): Promise<Set<string>> {
  const mentioned = new Set<string>();
  await eachPaced(now, pace, ([name, record]) => {
    const restored = after.get(name);
    if (isSame(record, restored)) return;
    const changed = Object.entries(record.fields).filter(
      ([field, [stamp]]) => stamp !== restored?.fields[field]?.[0],
    );
    for (const word of JSON.stringify([record.id, changed]).split('"')) mentioned.add(word);
  });
  const broughtIn = (record: StoredRecord): boolean => {
    const old = before.get(nameOf(record));
    return !old || (!isShown(old, before) && isShown(after.get(nameOf(record)), after));
  };
  const lines = [...now.values()].map((record) => lineOf(record, now));
  const held = new Set(
    lines.filter(([own]) => mentioned.has(own?.id ?? "")).flatMap((line) => line.filter(broughtIn)),
  );
  return new Set(
    lines.flatMap((line) => (line.some((member) => held.has(member)) ? line.slice(0, 1) : [])).map(nameOf),
  );
}

/** A record with what the restore did to it taken back, part by part. A part changed since stays as it is. */
export function reverted(
  before: StoredRecord | undefined,
  after: StoredRecord,
  now: StoredRecord | undefined,
): StoredRecord | undefined {
  if (isSame(now, after)) return before;
  if (!isStoredRecord(before) || !isStoredRecord(now)) return now;
  const mixed = { ...now, fields: revertedParts(before.fields, after.fields, now.fields) };
  if (now.texts) mixed.texts = revertedParts(before.texts ?? {}, after.texts ?? {}, now.texts);
  return recordProblem(mixed) ? now : mixed;
}

function revertedParts<T>(
  before: Record<string, T>,
  after: Record<string, T>,
  now: Record<string, T>,
): Record<string, T> {
  const parts = Object.entries(now).map(([name, part]) => [
    name,
    isSame(part, after[name]) ? before[name] : part,
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}
