import { computed } from "@preact/signals";
import type { JSX } from "preact";
import {
  type DatabaseFault,
  databaseFault,
  journalWaitingWrites,
  readFailed,
  retryStorage,
  saveState,
  survivesReload,
} from "#data/index.ts";

const DATABASE_FAULTS: Record<DatabaseFault, string> = {
  unavailable: "Nothing is being saved: this browser allows no storage.",
  lost: "Storage was cut off.",
  newer: "Nothing is being saved: a newer Tallybones stored your data. It is untouched. Update the app.",
  blocked: "Close Tallybones in your other tabs to go on.",
  migration: "Nothing is being saved: your data could not be upgraded. It is untouched.",
};

const fault = computed((): string | null => {
  if (databaseFault.value === "lost") {
    const remedy = survivesReload.value
      ? "Reload to save your latest work."
      : "Export your work, then reload.";
    return `${DATABASE_FAULTS.lost} ${remedy}`;
  }
  if (databaseFault.value) return DATABASE_FAULTS[databaseFault.value];
  if (saveState.value === "full") return "Storage is full. Your latest work waits here, not yet saved.";
  if (saveState.value === "failed") return "Saving failed. Your latest work waits here, not yet saved.";
  return readFailed.value ? "Some of your data could not be read just now." : null;
});

function reloadIfSafe(): void {
  if (journalWaitingWrites()) location.reload();
}

/** Says why work is not being saved or read, and offers what can help. */
export function StorageFault(): JSX.Element | null {
  if (!fault.value) return null;
  const isLost = databaseFault.value === "lost";
  // Safari can also refuse every transaction on a connection that still opens, until the page is reloaded.
  const offersReload =
    survivesReload.value && (isLost || (!databaseFault.value && saveState.value === "failed"));
  return (
    <p role="alert">
      <span>{fault.value}</span>
      {(offersReload || !isLost) && (
        <button type="button" class="quiet" onClick={offersReload ? reloadIfSafe : retryStorage}>
          {offersReload ? "Reload" : "Retry"}
        </button>
      )}
      <a class="button quiet" href="#/data">
        Export
      </a>
    </p>
  );
}
