import { batch } from "@preact/signals";
import type { Patch } from "#core/records/row.ts";
import { type Collection, type Undo, undoAll, updateWithUndo as updateRecord } from "#data/index.ts";
import { idsOf, type Merged } from "#features/party/shared/model/copies.ts";

export { type Undo, undoAll };

/** Changes some fields in every record of a thing. */
export function updateWithUndo<T>(records: Collection<T>, thing: Merged<unknown>, patch: Patch<T>): Undo {
  return undoAll(batch(() => idsOf(thing).map((id) => updateRecord(records, id, patch))));
}

/** Deletes every record of a thing. */
export function removeWithUndo<T>(records: Collection<T>, thing: Merged<unknown>): Undo {
  return undoAll(batch(() => idsOf(thing).map((id) => records.remove(id))));
}
