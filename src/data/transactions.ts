import type { IDBPObjectStore } from "idb";
import { mergeRecords } from "#core/records/merge.ts";
import { isStoredRecord, keyOf, type StoredRecord } from "#core/records/record.ts";
import { withDatabase } from "./database.ts";
import { RECORDS } from "./migrations.ts";

/** A kind, or a kind and a parent: the start of the keys that it covers. */
export type Scope = [kind: string] | [kind: string, parent: string];

/** All that is stored in a scope, unchecked. */
export function readScope(scope: Scope): Promise<unknown[]> {
  // An array sorts after every string, so this bound ends the scope.
  return withDatabase((database) => database.getAll(RECORDS, IDBKeyRange.bound(scope, [...scope, []])));
}

export type RecordStore = IDBPObjectStore<unknown, [typeof RECORDS], typeof RECORDS, "readwrite">;

/** Runs writes that are safe to repeat, all or none. The work may await nothing but the store. */
export function allOrNothing<T>(work: (store: RecordStore) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
    try {
      return (await Promise.all([work(transaction.store), transaction.done]))[0];
    } catch (error) {
      try {
        transaction.abort(); // Throwing alone would let the other writes commit.
      } catch {
        // It has already ended.
      }
      // A request only knows that it was aborted. The transaction knows why.
      throw transaction.error ?? error;
    }
  });
}

/** Merges changes into what is stored, all or none, and gives the results. Safe to repeat. */
export function mergeIntoStorage(changes: readonly StoredRecord[]): Promise<StoredRecord[]> {
  return allOrNothing((store) =>
    Promise.all(
      changes.map(async (change) => {
        const stored: unknown = await store.get(keyOf(change));
        const merged = mergeRecords(isStoredRecord(stored) ? stored : undefined, change);
        await store.put(merged);
        return merged;
      }),
    ),
  );
}
