import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { readFailed } from "#data/collection.ts";
import { type DatabaseFault, databaseFault } from "#data/database.ts";
import { announce } from "#data/notices.ts";
import { flush, saveState } from "#data/queue.ts";

const DATABASE_FAULTS: Record<DatabaseFault, string> = {
  unavailable: "Nothing is being saved: this browser allows no storage.",
  newer: "Nothing is being saved: a newer Tallybones stored your data. It is untouched. Update the app.",
  blocked: "Close Tallybones in your other tabs to go on.",
  migration: "Nothing is being saved: your data could not be upgraded. It is untouched.",
};

const fault = computed((): string | null => {
  if (databaseFault.value) return DATABASE_FAULTS[databaseFault.value];
  if (saveState.value === "full") return "Storage is full. Your latest work waits here, not yet saved.";
  if (saveState.value === "failed") return "Saving failed. Your latest work waits here, not yet saved.";
  return readFailed.value ? "Some of your data could not be read just now." : null;
});

async function retry(): Promise<void> {
  await flush();
  readFailed.value = false;
  await announce("reread");
}

/** Notices that can wait until the background work has loaded. */
export const laterNotices = signal<JSX.Element | null>(null);

/** Lasting notices. They sit above the screen, where they never move or cover the pad's faces. */
export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {fault.value && (
        <p role="alert">
          <span>{fault.value}</span>
          <button type="button" class="quiet" onClick={retry}>
            Retry
          </button>
          <a class="button quiet" href="#/data">
            Export
          </a>
        </p>
      )}
      {laterNotices.value}
    </div>
  );
}
