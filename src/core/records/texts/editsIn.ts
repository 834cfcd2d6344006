import { joinSeen, type Seen, seenOfStamp } from "#core/records/seen.ts";
import type { TextVersion } from "./versions.ts";

/** Every edit that these versions hold or build on. */
export function editsIn(versions: readonly TextVersion[]): Seen {
  return joinSeen(versions.flatMap(({ from, stamp }) => [from, seenOfStamp(stamp)]));
}
