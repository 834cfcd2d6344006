import { signal } from "@preact/signals";
import { mergeRecords } from "#core/records/merge.ts";
import { keyOf, type StoredRecord } from "#core/records/record.ts";
import { announce } from "./notices.ts";
import { mergeIntoStorage } from "./transactions.ts";

export type SaveState = "saved" | "saving" | "failed" | "full";

export const saveState = signal<SaveState>("saved");

const RETRY_MILLISECONDS = 3000;
const pending = new Map<string, StoredRecord>();
let writing: Promise<boolean> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Changes that storage does not hold yet. */
export function unsavedChanges(): StoredRecord[] {
  return [...pending.values()];
}

/** Changes queued in one turn of the event loop are written in one transaction. */
export function enqueue(change: StoredRecord): void {
  const key = JSON.stringify(keyOf(change));
  pending.set(key, mergeRecords(pending.get(key), change));
  if (saveState.peek() === "saved") saveState.value = "saving";
  void flush();
}

/** Writes all that is queued, and says whether it is now saved. */
export function flush(): Promise<boolean> {
  writing ??= Promise.resolve().then(writePending);
  return writing;
}

async function writePending(): Promise<boolean> {
  clearTimeout(retry);
  let outcome: SaveState = "saved";
  try {
    while (pending.size > 0) {
      const batch = [...pending];
      const stored = await mergeIntoStorage(batch.map(([, change]) => change));
      for (const [key, change] of batch) if (pending.get(key) === change) pending.delete(key);
      void announce(stored);
    }
  } catch (error) {
    outcome = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "failed";
    retry = setTimeout(flush, RETRY_MILLISECONDS);
  }
  writing = null;
  saveState.value = outcome;
  return outcome === "saved";
}
