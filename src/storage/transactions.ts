import { mergeRecords } from "../core/records/merge.ts";
import { isStoredRecord, keyOf, type StoredRecord } from "../core/records/record.ts";
import { withDatabase } from "./database.ts";
import { RECORDS } from "./migrations.ts";

/** A kind, or a kind and a parent: the start of the keys that it covers. */
export type Scope = [kind: string] | [kind: string, parent: string];

/** All that is stored in a scope, unchecked. */
export function readScope(scope: Scope): Promise<unknown[]> {
  // An array sorts after every string, so this bound ends the scope.
  return withDatabase((database) => database.getAll(RECORDS, IDBKeyRange.bound(scope, [...scope, []])));
}

/** Merges changes into what is stored, all or none, and gives the results. Safe to repeat. */
export function mergeIntoStorage(changes: readonly StoredRecord[]): Promise<StoredRecord[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(RECORDS, "readwrite", { durability: "strict" });
    const write = async (change: StoredRecord): Promise<StoredRecord> => {
      const stored: unknown = await transaction.store.get(keyOf(change));
      const merged = mergeRecords(isStoredRecord(stored) ? stored : undefined, change);
      await transaction.store.put(merged);
      return merged;
    };
    try {
      const [merged] = await Promise.all([Promise.all(changes.map(write)), transaction.done]);
      return merged;
    } catch (error) {
      try {
        transaction.abort(); // Throwing alone would let the other writes commit.
      } catch {
        // It has already ended.
      }
      throw error;
    }
  });
}
