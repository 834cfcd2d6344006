import type { JSX } from "preact";
import { formatDay } from "#core/text/format.ts";
import { backupDue, workSinceBackup } from "#features/backup/storage/store/reminders.ts";
import { isErasedWhenUnvisited } from "#ui/platform.ts";

/** One line, while there is work that no backup holds. */
export function BackupReminder({ linked = true }: { linked?: boolean }): JSX.Element | null {
  const { since } = workSinceBackup.value;
  if (!since || !backupDue(isErasedWhenUnvisited())) return null;
  return (
    <p class="callout">
      Your work since {formatDay(since)} is only on this device.{" "}
      {isErasedWhenUnvisited() &&
        "Safari erases it after seven days without a visit, unless you install the app. "}
      {linked && <a href="#/data">Back it up</a>}
    </p>
  );
}
