import { batch } from "@preact/signals";
import type { Patch } from "#core/records/row.ts";
import type { Collection } from "#data/index.ts";
import { idsOf, type Merged } from "#features/party/shared/model/copies.ts";

export type Undo = () => void;

export function undoAll(undos: readonly Undo[]): Undo {
  return () =>
    batch(() => {
      for (const undo of undos) undo();
    });
}

/** Changes some fields in every record of a thing. */
export function updateWithUndo<T>(records: Collection<T>, thing: Merged<unknown>, patch: Patch<T>): Undo {
  const updateCopy = (id: string): Undo[] => {
    const stored = records.get(id);
    if (!stored) return [];
    const before = Object.fromEntries(Object.keys(patch).map((name) => [name, stored[name as keyof T]]));
    records.update(id, patch);
    return [() => records.update(id, before as Patch<T>)];
  };
  return undoAll(batch(() => idsOf(thing).flatMap(updateCopy)));
}

/** Deletes every record of a thing. */
export function removeWithUndo<T>(records: Collection<T>, thing: Merged<unknown>): Undo {
  return undoAll(batch(() => idsOf(thing).map((id) => records.remove(id))));
}
