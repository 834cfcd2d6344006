import { MAX_PLANNED_LENGTH, type NamedFace } from "../model/die.ts";
import { startSeries } from "./records.ts";

/** Opens a fresh series, as long as the one that the die failed, so that it has the same power. */
export function startRetest(dieId: string, length: number | null, namedFace?: NamedFace): void {
  const plannedLength = length ? Math.min(length, MAX_PLANNED_LENGTH) : undefined;
  startSeries(dieId, { purpose: "retest", plannedLength, namedFace });
}
