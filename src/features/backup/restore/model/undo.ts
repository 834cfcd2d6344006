import { isSame } from "#core/records/canonical.ts";
import { isMarker, isStoredRecord, type StoredRecord } from "#core/records/record.ts";
import { forEachYielding, type YieldPoint } from "#core/tasks/yielding.ts";
import { isTitled, titleOf } from "#features/backup/records/model/catalogue.ts";
import { recordProblem } from "#features/backup/records/model/check.ts";
import { ancestorsOf, isShown, nameOf, type RecordSet } from "#features/backup/records/model/ownership.ts";

/**
 * The names of records that a restore brought in and that later work rests on: those worked on, those that
 * the work names by id, and all above and below them that came in too. Undoing leaves these.
 */
export async function restedOn(
  before: RecordSet,
  after: RecordSet,
  now: RecordSet,
  yieldPoint: YieldPoint,
): Promise<Set<string>> {
  const mentioned = new Set<string>();
  await forEachYielding(now, yieldPoint, ([name, record]) => {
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
  const chains = [...now.values()].map((record) => ancestorsOf(record, now));
  const held = new Set(
    chains.filter(([own]) => mentioned.has(own?.id ?? "")).flatMap((chain) => chain.filter(broughtIn)),
  );
  return new Set(
    chains
      .flatMap((chain) => (chain.some((member) => held.has(member)) ? chain.slice(0, 1) : []))
      .map(nameOf),
  );
}

/** A record with what the restore did to it taken back, part by part. A part changed since stays as it is. */
export function reverted(
  before: StoredRecord | undefined,
  after: StoredRecord,
  now: StoredRecord | undefined,
): StoredRecord | undefined {
  if (isSame(now, after)) return before;
  if (!isStoredRecord(before) || !isStoredRecord(now) || isMarker(now)) return now;
  const mixed = { ...now, fields: revertedParts(before.fields, after.fields, now.fields) };
  if (now.texts) mixed.texts = revertedParts(before.texts ?? {}, after.texts ?? {}, now.texts);
  if (isSame(now.local, after.local)) mixed.local = before.local;
  return recordProblem(mixed) ? now : mixed;
}

/** What the restore deleted and the bin has since let go, so that undoing cannot bring it back. */
export function goneForGood(before: RecordSet, after: RecordSet, now: RecordSet): StoredRecord[] {
  return [...before].flatMap(([name, record]) => {
    const left = now.get(name);
    const wasRemoved = isShown(record, before) && !isShown(after.get(name), after);
    return wasRemoved && (!left || isMarker(left)) ? [record] : [];
  });
}

export interface UndoOutcome {
  keptLaterWork: boolean;
  gone: StoredRecord[];
}

export function describeUndo({ keptLaterWork, gone }: UndoOutcome): string {
  const named = gone.find(isTitled);
  if (gone.length > 0) {
    const what = named
      ? `“${titleOf(named)}”${gone.length > 1 ? " and more" : ""}`
      : "some of what it deleted";
    return `Only partly undone: ${what} went when the bin was emptied. An earlier backup can bring it back.`;
  }
  return keptLaterWork ? "Undone, but for what you have worked on since" : "The restore is undone";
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
