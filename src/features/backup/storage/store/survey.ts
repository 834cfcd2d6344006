import { signal } from "@preact/signals";
import { onNotice } from "#data/notices.ts";
import { isBinned } from "#features/backup/bin/model/bin.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { noteDeletions } from "./upkeep.ts";

/** The data as the screen in view last read it, or null until it has. */
export const survey = signal<Snapshot | null>(null);

let watching = false;
let latest = 0;

async function refresh(): Promise<void> {
  const turn = ++latest;
  const snapshot = await takeSnapshot();
  if (turn !== latest) return;
  noteDeletions([...snapshot.sound.values()].filter(isBinned));
  survey.value = snapshot;
}

// Only a deletion, or its undoing, is worth reading everything again: another tab may be tallying.
onNotice((notice) => {
  if (watching && (typeof notice === "string" || notice.some(({ fields }) => fields.deleted))) void refresh();
});

/** Keeps the survey fresh until the returned function is called. */
export function watchSurvey(): () => void {
  watching = true;
  void refresh();
  return () => {
    watching = false;
    latest++;
    survey.value = null;
  };
}
