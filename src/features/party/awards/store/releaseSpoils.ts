import { alwaysPays, withoutSpoils } from "#features/party/awards/model/payOnce.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { entries } from "#features/party/ledger/store/collections.ts";
import { type Undo, undoAll, updateWithUndo } from "#features/party/shared/store/undoable.ts";

/**
 * Takes spoils out of the awards that name them without paying, for when the `paying` awards give them up. Otherwise
 * the next in line would start to pay, and the user would see a deletion take no XP away.
 */
export function releaseSpoils(ledger: Ledger, spoils: readonly string[], paying: readonly string[]): Undo {
  const released = new Set(spoils);
  return undoAll(
    ledger.entries.flatMap((entry) => {
      if (entry.type !== "award" || paying.includes(entry.id) || alwaysPays(entry)) return [];
      const rest = withoutSpoils(entry, released);
      if (rest === entry) return [];
      return rest
        ? updateWithUndo(entries, entry, { xp: rest.xp, parts: rest.parts })
        : entries.remove(entry.id);
    }),
  );
}
