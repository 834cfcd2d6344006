import type { Kind } from "./kind.ts";
import type { StoredRecord } from "./record.ts";
import { latestStamp } from "./stamp.ts";

/** Format 1 stamped a group's fields one by one. This gives them the latest of their stamps, so that they merge whole. */
export function withWholeGroups<T>(kind: Kind<T>, record: StoredRecord): StoredRecord {
  let { fields } = record;
  for (const group of kind.together ?? []) {
    const stamp = latestStamp(group.map((name) => fields[name]?.[0]));
    for (const name of stamp ? group : []) {
      if (fields[name]?.[0] !== stamp) fields = { ...fields, [name]: [stamp, fields[name]?.[1] ?? null] };
    }
  }
  return fields === record.fields ? record : { ...record, fields };
}
