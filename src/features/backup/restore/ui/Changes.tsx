import type { JSX } from "preact";
import { nameOf } from "#core/records/family.ts";
import { capitalised, formatNumber } from "#core/text/format.ts";
import type { Preview } from "#features/backup/restore/model/preview.ts";
import { RecordLine } from "#features/backup/ui/RecordLine.tsx";
import { LongList } from "#ui/LongList.tsx";
import { Table } from "#ui/Table.tsx";

/** What a restore adds, changes and removes: in figures, then by name. */
export function Changes({ preview: { tallies, named } }: { preview: Preview }): JSX.Element | null {
  if (tallies.length === 0) return null;
  const rows = tallies.map(({ many, added, changed, removed }) => [
    capitalised(many),
    ...[added, changed, removed].map((count) => formatNumber(count)),
  ]);
  return (
    <div class="columns">
      <div class="stack">
        <Table label="Changes" columns={["Kind", "Added", "Changed", "Removed"]} rows={rows} />
        {tallies.some(({ removed }) => removed > 0) && <p class="muted">Deleted things go to the bin.</p>}
      </div>
      <div class="stack">
        <LongList items={named} pageSize={8}>
          {({ record, effect }) => (
            <li key={nameOf(record)} class="item">
              <RecordLine record={record} remark={effect} />
            </li>
          )}
        </LongList>
      </div>
    </div>
  );
}
