import { computed, type ReadonlySignal } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import type { Result } from "#features/dice/bag/model/bag.ts";
import { type Block, rollsIn } from "#features/dice/rolls/model/block.ts";
import type { Die, Series } from "#features/dice/rolls/model/die.ts";
import { ALL_SERIES } from "#features/dice/rolls/model/dieAddress.ts";
import { allSeries, areRollsLoaded, blocksOf, dice } from "#features/dice/rolls/store/records.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";

/** The rolls of several series as one, or undefined until they have loaded. */
export function blocksOfAll(series: readonly Row<Series>[]): Block[] | undefined {
  const loading = series.filter(({ id }) => !areRollsLoaded(id));
  return loading.length > 0 ? undefined : series.flatMap(({ id }) => blocksOf(id));
}

function judgeDie(die: Row<Die>): Result | undefined {
  const series = allSeries.rows(die.id);
  const blocks = blocksOfAll(series);
  if (!blocks) return undefined;
  const [first, second] = series.filter(({ id }) => rollsIn(blocksOf(id)) > 0);
  // A lone series keeps its plan and named face, so that the bag agrees with the pad.
  const judgement = judgeSeries(die.sides, blocks, second ? {} : first);
  return { die, judgement, seriesId: second ? ALL_SERIES : first?.id };
}

const results = new WeakMap<Row<Die>, ReadonlySignal<Result | undefined>>();

/**
 * Every die with its verdict, or undefined while they load. Each series is read by itself and each die judged
 * as it arrives, then remembered, so that a million rolls never make one long task.
 */
export const bagResults = computed((): Result[] | undefined => {
  if (!allSeries.loaded() || !dice.loaded()) return undefined;
  const all = dice.rows().map((die) => {
    const result = results.get(die) ?? computed(() => judgeDie(die));
    results.set(die, result);
    return result.value;
  });
  return all.every((result) => result !== undefined) ? all : undefined;
});
