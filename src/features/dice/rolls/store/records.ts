import type { Row } from "#core/records/kind.ts";
import { dayOf } from "#core/text/day.ts";
import { collection } from "#data/index.ts";
import type { Block } from "#features/dice/rolls/model/block.ts";
import { blockOf, chunkKind } from "#features/dice/rolls/model/chunk.ts";
import { type Die, dieKind, type Series, seriesKind } from "#features/dice/rolls/model/die.ts";

export const dice = collection(dieKind);
/** Their parent is a die. */
export const allSeries = collection(seriesKind);
/** Their parent is a series. */
export const chunks = collection(chunkKind);

const blockLists = new WeakMap<object, Block[]>();

/** A series' rolls: the same array until they change, so it serves as a key for remembered results. */
export function blocksOf(seriesId: string): readonly Block[] {
  const rows = chunks.rows(seriesId);
  const blocks = blockLists.get(rows) ?? rows.map(blockOf);
  blockLists.set(rows, blocks);
  return blocks;
}

/** The series that the pad adds to. */
export function openSeriesOf(die: Row<Die>): Row<Series> | undefined {
  const series = allSeries.rows(die.id);
  return series.find(({ id }) => id === die.openSeries) ?? series.at(-1);
}

/** Starts a series today, and makes it the die's open one. */
export function startSeries(dieId: string, series: Omit<Series, "date">, id?: string): string {
  const openSeries = allSeries.add({ ...series, date: dayOf() }, { parent: dieId, id });
  dice.update(dieId, { openSeries });
  return openSeries;
}
