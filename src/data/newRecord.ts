import type { Kind } from "#core/records/kind.ts";
import type { StoredRecord } from "#core/records/record.ts";
import { changeFor, type Patch } from "#core/records/row.ts";
import { clock, newId } from "./identity.ts";

/** A record to store past the queue, as a large import does. The caller vouches for the value. */
export function newRecord<T>(kind: Kind<T>, value: T, parent = ""): StoredRecord {
  const created = clock.next();
  return changeFor(
    kind,
    { kind: kind.name, parent, id: newId(), created, fields: {} },
    value as Patch<T>,
    created,
  );
}
