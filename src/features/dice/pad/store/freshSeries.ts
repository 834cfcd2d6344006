import { MAX_PLANNED_LENGTH, type NamedFace, type Series } from "#core/dice/die.ts";
import type { Patch } from "#core/records/row.ts";
import { dayOf } from "#core/text/day.ts";
import { allSeries, startSeries } from "#features/dice/rolls/store/records.ts";
import { keepPadDie, keepPadSeries, padRolls, padSeries } from "./pad.ts";

/** Opens a fresh series, as long as the one that the die failed, so that it has the same power. */
export function startRetest(dieId: string, length: number | null, namedFace?: NamedFace): void {
  const plannedLength = length ? Math.min(length, MAX_PLANNED_LENGTH) : undefined;
  startSeries(dieId, { purpose: "retest", plannedLength, namedFace });
}

/** An open series without rolls is put to the new purpose, so that empty ones do not pile up. */
export function startPadSeries(purpose: Series["purpose"]): void {
  const open = padSeries();
  if (open && padRolls() === 0) allSeries.update(open.id, { purpose, date: dayOf() });
  else startSeries(keepPadDie(), { purpose });
}

export function planPadSeries(plan: Patch<Pick<Series, "plannedLength" | "namedFace">>): void {
  allSeries.update(keepPadSeries(), plan);
}
