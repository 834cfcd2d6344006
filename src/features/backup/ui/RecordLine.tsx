import type { JSX } from "preact";
import type { StoredRecord } from "#core/records/record.ts";
import { listingOf, titleOf } from "#features/backup/records/model/catalogue.ts";

/** A record's name, with its kind and any remark below. */
export function RecordLine({ record, remark }: { record: StoredRecord; remark?: string }): JSX.Element {
  return (
    <span>
      {titleOf(record)} <small>{[listingOf(record)?.one, remark].filter(Boolean).join(" · ")}</small>
    </span>
  );
}
