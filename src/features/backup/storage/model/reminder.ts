import type { StoredRecord } from "#core/records/record.ts";

/** The work done since the last backup. */
export interface Exposure {
  lastBackup?: string;
  /** The day of the first save since then. */
  since?: string;
  effort: number;
}

/** About a d20's test, a few lines of notes, or an evening's awards. */
export const EFFORT_WORTH_KEEPING = 100;
const EFFORT_OF_A_FORM = 10;
const DAYS_BEFORE_ANY_WORK_COUNTS = 7;

/** Rolls and texts are saved at every tap or letter. Any other save stands for a form filled in. */
export function withWork(exposure: Exposure, saved: readonly StoredRecord[], today: string): Exposure {
  const effort = saved.reduce((total, { log, texts }) => total + (log || texts ? 1 : EFFORT_OF_A_FORM), 0);
  return { ...exposure, since: exposure.since ?? today, effort: exposure.effort + effort };
}

export function isBackupDue({ since, effort }: Exposure, today: string): boolean {
  const days = (Date.parse(today) - Date.parse(since ?? today)) / 86_400_000;
  return effort >= EFFORT_WORTH_KEEPING || days >= DAYS_BEFORE_ANY_WORK_COUNTS;
}
