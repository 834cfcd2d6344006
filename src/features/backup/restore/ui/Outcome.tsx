import type { JSX } from "preact";
import { nameOf } from "#core/records/family.ts";
import type { StoredRecord } from "#core/records/record.ts";
import { type Restored, undoRestore } from "#features/backup/restore/store/restoring.ts";
import { runJob } from "#features/backup/storage/store/job.ts";
import { RecordLine } from "#features/backup/ui/RecordLine.tsx";
import { LongList } from "#ui/LongList.tsx";
import { toast } from "#ui/Toast.tsx";
import { Changes } from "./Changes.tsx";

/** The address of the screen where a record's text is edited. */
export type AddressOf = (record: StoredRecord) => string;

export function Outcome({ restored, addressOf }: { restored: Restored; addressOf: AddressOf }): JSX.Element {
  const { conflicted } = restored.preview;
  const undo = (): Promise<void> =>
    runJob(async () => {
      toast(
        (await undoRestore(restored))
          ? "Undone, but for what you have worked on since"
          : "The restore is undone",
      );
    });
  return (
    <section class="card stack">
      <div class="spread">
        <h2>
          <span role="status">Restored</span>
        </h2>
        <button type="button" onClick={undo}>
          Undo the restore
        </button>
      </div>
      {conflicted.length > 0 && (
        <div class="callout stack">
          <p>
            These were edited in both places. Both versions are kept, one after the other, for you to tidy.
          </p>
          <LongList items={conflicted}>
            {(record) => (
              <li key={nameOf(record)}>
                <a class="item" href={addressOf(record)}>
                  <RecordLine record={record} />
                </a>
              </li>
            )}
          </LongList>
        </div>
      )}
      <Changes preview={restored.preview} />
    </section>
  );
}
