import type { StoredRecord } from "../../../core/records/record.ts";
import { dayOf } from "../../../core/text/day.ts";
import { newRecord, storeAtOnce } from "../../../storage/bulk.ts";
import { chunkKind } from "../model/chunk.ts";
import { dieKind, type Series, seriesKind } from "../model/die.ts";
import type { PreviewDie } from "../model/files/preview.ts";
import { dice } from "./records.ts";

/** Adds dice to the bag with all their rolls, or rejects having added none. Gives their ids. */
export async function importDice(entries: readonly PreviewDie[]): Promise<string[]> {
  const records: StoredRecord[] = [];
  const keep = (record: StoredRecord): string => {
    records.push(record);
    return record.id;
  };
  const ids = entries.map(({ die, series }) => {
    const dieId = keep(newRecord(dieKind, die));
    for (const { details, chunks } of series) {
      const value: Series = { purpose: "test", date: dayOf(), ...details };
      const seriesId = keep(newRecord(seriesKind, value, dieId));
      for (const chunk of chunks) keep(newRecord(chunkKind, chunk, seriesId));
    }
    return dieId;
  });
  await storeAtOnce(records);
  return ids;
}

export function undoImport(dieIds: readonly string[]): void {
  for (const id of dieIds) dice.remove(id);
}
