import type { BagDie } from "#features/dice/files/model/writeBag.ts";
import { allSeries, blocksOf, dice, loadRolls } from "#features/dice/rolls/store/records.ts";

export async function loadDiceWithRolls(dieIds: readonly string[]): Promise<BagDie[]> {
  await dice.load();
  const bag: BagDie[] = [];
  for (const die of dieIds.flatMap((id) => dice.get(id) ?? [])) {
    await allSeries.load(die.id);
    const series = allSeries.rows(die.id);
    await Promise.all(series.map(({ id }) => loadRolls(id)));
    bag.push({ die, series: series.map((details) => ({ details, blocks: blocksOf(details.id) })) });
  }
  return bag;
}
