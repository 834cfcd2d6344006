import { removeTypedCounts } from "#features/dice/rolls/store/corrections.ts";
import { chunks } from "#features/dice/rolls/store/records.ts";
import { keepPadSeries, padDie } from "./pad.ts";

export function addTypedCounts(counts: number[]): () => void {
  const id = chunks.add({ sides: padDie().sides, counts }, { parent: keepPadSeries() });
  return () => void removeTypedCounts(id);
}
