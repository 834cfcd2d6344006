import { joinSeen, lastSeen, type Seen, seenOfStamp } from "./seen.ts";
import { latestStamp, type Stamp, stampAfter, timeOf, writerOf } from "./stamp.ts";

/** One version of a long text. `from` holds the edits that it builds on. */
export interface TextVersion {
  stamp: Stamp;
  text: string;
  from: Seen;
}

/** Stands between rival edits of one text. */
export const RIVAL_TEXT_DIVIDER = "\n\n=== Also edited elsewhere; that version follows ===\n\n";

/** Keeps each version that no other builds on, oldest first. */
export function mergeVersions(a: TextVersion[], b: TextVersion[]): TextVersion[] {
  const all = [...a, ...b.filter((theirs) => !a.some((ours) => ours.stamp === theirs.stamp))];
  return all
    .filter((version) => !all.some((other) => buildsOn(other, version)))
    .sort((first, second) => (first.stamp < second.stamp ? -1 : 1));
}

function buildsOn(later: TextVersion, earlier: TextVersion): boolean {
  const seen = lastSeen(later.from, writerOf(earlier.stamp)) ?? -1;
  return later.stamp > earlier.stamp && seen >= timeOf(earlier.stamp);
}

/** Every edit that these versions hold or build on. */
export function editsIn(versions: readonly TextVersion[]): Seen {
  return joinSeen(versions.flatMap(({ from, stamp }) => [from, seenOfStamp(stamp)]));
}

export function versionAfter(versions: readonly TextVersion[], text: string, fresh: Stamp): TextVersion {
  const stamp = stampAfter(fresh, latestStamp(versions.map((version) => version.stamp)));
  return { stamp, text, from: editsIn(versions) };
}
