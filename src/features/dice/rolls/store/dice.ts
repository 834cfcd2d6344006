import type { Die } from "#core/dice/die.ts";
import type { Shape } from "#core/dice/shape.ts";
import type { Patch } from "#core/records/row.ts";
import { freeName } from "#features/dice/rolls/model/names.ts";
import { allSeries, dice } from "./records.ts";

/** Puts a new die in the bag under the next free name, and gives its id. */
export function addDie({ sides, marking }: Shape, pooled?: number): string {
  return dice.add({ sides, marking, pooled, name: freeName({ sides, marking }, dice.rows()) });
}

export function editDie(dieId: string, details: Patch<Omit<Die, keyof Shape>>): void {
  dice.update(dieId, details);
}

/** Makes a series the one that the pad adds to. */
export function reopenSeries(dieId: string, seriesId: string): void {
  dice.update(dieId, { openSeries: seriesId });
}

/** Like the actions below, it gives the function that undoes it. */
export function setDieArchived(dieId: string, archived: boolean): () => void {
  dice.update(dieId, { archived });
  return () => dice.update(dieId, { archived: !archived });
}

export function deleteDie(dieId: string): () => void {
  return dice.remove(dieId);
}

export function deleteSeries(seriesId: string): () => void {
  return allSeries.remove(seriesId);
}
