import type { Kind } from "../core/records/kind.ts";
import type { StoredRecord } from "../core/records/record.ts";
import { changeFor, type Patch } from "../core/records/row.ts";
import { clock, newId } from "./identity.ts";
import { announce } from "./notices.ts";
import { mergeIntoStorage } from "./transactions.ts";

/** A record for `storeAtOnce`. The caller vouches for the value. */
export function newRecord<T>(kind: Kind<T>, value: T, parent = ""): StoredRecord {
  const created = clock.next();
  return changeFor(
    kind,
    { kind: kind.name, parent, id: newId(), created, fields: {} },
    value as Patch<T>,
    created,
  );
}

/** For large imports: stores all or none, past the queue, and only then shows them. Rejects if storage fails. */
export async function storeAtOnce(records: readonly StoredRecord[]): Promise<void> {
  await announce(await mergeIntoStorage(records));
}
