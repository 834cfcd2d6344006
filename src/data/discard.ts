import { deletionStamp } from "#core/records/record.ts";
import { heldRecords } from "./memory.ts";
import { enqueue } from "./queue.ts";

/** Keeps just-deleted records that were never the user's own work out of the bin. An undo still puts them back. */
export function keepOutOfBin(ids: readonly string[]): void {
  for (const record of heldRecords()) {
    const emptied = deletionStamp(record);
    if (emptied && ids.includes(record.id)) enqueue({ ...record, local: { emptied } });
  }
}
