import { effect } from "@preact/signals";
import type { StoredRecord } from "#core/records/record.ts";
import { readFailed } from "#data/collection.ts";
import { connectionsLost } from "#data/database.ts";
import { announce, onNotice } from "#data/notices.ts";
import { saveState } from "#data/queue.ts";
import { heldRecords, saveWhatStorageLost } from "#data/rescue.ts";
import { dueDeletions } from "#features/backup/bin/model/binDays.ts";
import { backupDue, binDays, noteDeletions, noteWork } from "#features/backup/storage/store/upkeep.ts";
import { backupMark } from "./Bar.tsx";

let askedToPersist = false;

function noteSaved(records: readonly StoredRecord[]): void {
  recover().catch(() => {}); // The failure counts as another lost connection.
  noteDeletions(records);
  if (!noteWork(records) || askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** The database is read only on a day when something has served its time in the bin. */
async function purgeBin(): Promise<void> {
  const due = dueDeletions(binDays.value);
  if (due.size > 0) await (await import("#features/backup/bin/store/bin.ts")).purge(due);
}

/** When everything is erased, every tab drops its drafts and its memory. */
function startAfresh(): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith("tallybones.")) sessionStorage.removeItem(key);
  location.reload();
}

let lossesHandled = 0;

/** A save has just worked. After a lost connection, puts back what storage lacks and reads what was missed. */
async function recover(): Promise<void> {
  if (connectionsLost.value === lossesHandled) return;
  lossesHandled = connectionsLost.value;
  await saveWhatStorageLost();
  if (!readFailed.value) return;
  readFailed.value = false;
  await announce("reread");
}

/** Looks after the data in the background. */
export function startCare(): void {
  noteSaved(heldRecords());
  onNotice((notice) => {
    if (notice === "erased") startAfresh();
    else if (notice !== "reread") noteSaved(notice);
  });
  effect(() => {
    backupMark.value = backupDue();
  });
  addEventListener("beforeunload", (event) => {
    if (saveState.value === "failed" || saveState.value === "full") event.preventDefault();
  });
  // A page that comes back from the browser's cache has missed what other tabs said meanwhile.
  addEventListener("pageshow", (event) => event.persisted && announce("reread"));
  purgeBin().catch(() => {}); // It is tried again at the next start.
}
