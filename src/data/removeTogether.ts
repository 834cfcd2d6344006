import { batch } from "@preact/signals";
import type { Collection } from "./collection.ts";
import { clock } from "./identity.ts";

/**
 * Deletes an owner and what it holds in one deletion, so that the bin puts them back together. Where work from
 * another device brings the owner back, the rest stay deleted. Gives the function that undoes it.
 */
export function removeTogether(
  rows: readonly (readonly [Pick<Collection<unknown>, "remove">, string])[],
): () => void {
  const deletion = clock.next();
  const undos = batch(() => rows.map(([records, id]) => records.remove(id, deletion)));
  return () =>
    batch(() => {
      for (const undo of undos) undo();
    });
}
