import { keyOf, type StoredRecord } from "#core/records/record.ts";
import { withDatabase } from "./database.ts";
import { RECORDS } from "./migrations.ts";
import { announce } from "./notices.ts";
import { allOrNothing } from "./transactions.ts";

/** Each page comes back in a task of its own, which is what keeps the page responsive inside a transaction. */
const PAGE_SIZE = 50;

/** Every record as it stood at one moment. They are unchecked: only their keys can be trusted. */
export function readEverything(onProgress: (done: number) => void): Promise<StoredRecord[]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(RECORDS);
    done.catch(() => {}); // The requests report the same failure.
    const total = await store.count();
    const records: StoredRecord[] = [];
    while (records.length < total) {
      const last = records.at(-1);
      records.push(...(await store.getAll(last && IDBKeyRange.lowerBound(keyOf(last), true), PAGE_SIZE)));
      onProgress(records.length / total);
    }
    return records;
  });
}

/** One record to rewrite. `from` gets what is stored under its key, and gives what to store, if anything. */
export interface Rewrite {
  record: StoredRecord;
  from(stored: StoredRecord | undefined): StoredRecord | undefined;
}

/** Rewrites or removes records, all or none, then has every tab read again. Unlike a merge, it can take away. */
export async function rewrite(
  rewrites: readonly Rewrite[],
  onProgress: (done: number) => void,
): Promise<void> {
  await allOrNothing(async (store) => {
    for (let start = 0; start < rewrites.length; start += PAGE_SIZE) {
      const page = rewrites.slice(start, start + PAGE_SIZE).map(async ({ record, from }) => {
        const next = from(await store.get(keyOf(record)));
        await (next ? store.put(next) : store.delete(keyOf(record)));
      });
      await Promise.all(page);
      onProgress(start / rewrites.length);
    }
  });
  await announce("reread");
}
