import type { Series } from "#core/dice/die.ts";
import { rollsIn } from "#core/dice/rollBlock.ts";
import { dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { allSeries, blocksOf, dice } from "./records.ts";

export interface SeriesOnDay {
  id: string;
  dieName: string;
  purpose: Series["purpose"];
  rolls: number;
  address: string;
}

/** The series that began on a day (YYYY-MM-DD) and have rolls, oldest first. It fills as they load. */
export function seriesOnDay(day: string): SeriesOnDay[] {
  void dice.load();
  return allSeries.rows().flatMap(({ id, parent, date, purpose }) => {
    const die = date === day ? dice.get(parent) : undefined;
    const rolls = die ? rollsIn(blocksOf(id)) : 0;
    return die && rolls > 0
      ? [{ id, dieName: die.name, purpose, rolls, address: dieAddress(die.id, id) }]
      : [];
  });
}
