import { isSame } from "#core/records/canonical.ts";
import { isShown, nameOf, type RecordSet } from "#core/records/family.ts";
import { isDeleted, type StoredRecord } from "#core/records/record.ts";
import { plainValue } from "#core/records/row.ts";
import { eachPaced, type Pace } from "#core/tasks/yielding.ts";
import { catalogue, isTitled, listingOf } from "#features/backup/file/model/catalogue.ts";
import { blockOf, type Chunk, chunkKind } from "#features/dice/rolls/model/chunk.ts";

export type Effect = "added" | "changed" | "removed";

export type Tally = { many: string } & Record<Effect, number>;

/** How two states of the data differ to the user's eye. */
export interface Preview {
  /** For each kind that is touched. */
  tallies: Tally[];
  /** Those that have names, removals first. */
  named: { record: StoredRecord; effect: Effect }[];
  /** Those that now hold rival texts. */
  conflicted: StoredRecord[];
}

function shownValue(name: string, records: RecordSet): Record<string, unknown> | undefined {
  const record = records.get(name);
  const listing = record && listingOf(record);
  return listing && isShown(record, records)
    ? { ...plainValue(listing.kind, record), created: "" }
    : undefined;
}

function rollsIn(chunk: unknown): number {
  return chunk ? blockOf(chunk as Chunk).size : 0;
}

export async function previewOf(before: RecordSet, after: RecordSet, pace: Pace): Promise<Preview> {
  const tallies = new Map<string, Tally>();
  for (const { kind, many } of catalogue) {
    tallies.set(kind.name, {
      many: kind.name === chunkKind.name ? "rolls" : many,
      added: 0,
      changed: 0,
      removed: 0,
    });
  }
  const named: Preview["named"] = [];
  const conflicted: StoredRecord[] = [];
  await eachPaced(after, pace, ([name, record]) => {
    const old = before.get(name);
    if (old === record && isShown(old, before) === isShown(record, after)) return;
    const [was, now] = [shownValue(name, before), shownValue(name, after)];
    if (was && now ? isSame(was, now) : was === now) return;
    // Chunks mean nothing to the user, so their rolls are counted instead.
    const gained =
      record.kind === chunkKind.name ? rollsIn(now) - rollsIn(was) : Number(!!now) - Number(!!was);
    const effect = gained === 0 ? "changed" : gained > 0 ? "added" : "removed";
    const tally = tallies.get(record.kind) as Tally;
    if (gained !== 0 || (was && now)) tally[effect] += Math.abs(gained) || 1;
    // A deletion may come as a bare marker, so what is removed goes by the name that it had.
    if (isTitled(record)) named.push({ record: now || !old ? record : old, effect });
    if (now?.conflicted) conflicted.push(record);
  });
  return {
    tallies: [...tallies.values()].filter(({ added, changed, removed }) => added + changed + removed > 0),
    named: ["removed", "changed", "added"].flatMap((wanted) =>
      named.filter(({ effect }) => effect === wanted),
    ),
    conflicted,
  };
}

/** What the backup shows but a plain restore would leave deleted. */
export function stillDeleted(theirs: RecordSet, after: RecordSet): StoredRecord[] {
  return [...theirs.values()].filter((record) => {
    const merged = after.get(nameOf(record));
    return merged && isDeleted(merged) && isTitled(record) && isShown(record, theirs);
  });
}
