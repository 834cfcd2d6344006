import { keyOf, type StoredRecord } from "#core/records/record.ts";
import { withDatabase } from "./database.ts";
import { holdings } from "./memory.ts";
import { RECORDS } from "./migrations.ts";
import { enqueue } from "./queue.ts";

export function heldRecords(): StoredRecord[] {
  return holdings.flatMap((kind) => [...kind.values()].map(({ record }) => record));
}

/** A browser can empty the database under an open tab. What the tab still shows is then saved again. */
export async function saveWhatStorageLost(): Promise<void> {
  const keys = await withDatabase((database) => database.getAllKeys(RECORDS));
  const stored = new Set(keys.map((key) => JSON.stringify(key)));
  for (const record of heldRecords()) if (!stored.has(JSON.stringify(keyOf(record)))) enqueue(record);
}
