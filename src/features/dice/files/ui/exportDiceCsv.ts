import { sum } from "#core/stats/sum.ts";
import { type BagDie, orderedRolls, writeBag } from "#features/dice/files/model/writeBag.ts";
import { allSeries, blocksOf, dice, loadRolls } from "#features/dice/rolls/store/records.ts";
import { MAX_FILE_BYTES, MAX_FILE_ROLLS } from "#formats/roll-file/limits.ts";
import { download, fileName } from "#ui/handOver.ts";
import { toast } from "#ui/Toast.tsx";

/** Downloads dice, with all their series, as one CSV file that imports as the same dice. */
export async function exportDiceCsv(dieIds: readonly string[]): Promise<void> {
  await dice.load();
  const bag: BagDie[] = [];
  for (const die of dieIds.flatMap((id) => dice.get(id) ?? [])) {
    await allSeries.load(die.id);
    const series = allSeries.rows(die.id);
    await Promise.all(series.map(({ id }) => loadRolls(id)));
    bag.push({ die, series: series.map((details) => ({ details, blocks: blocksOf(details.id) })) });
  }
  const name = (bag.length === 1 && bag[0]?.die.name) || "dice bag";
  const file = new File(writeBag(bag), fileName(name, "csv"), { type: "text/csv" });
  download(file);
  if (file.size > MAX_FILE_BYTES || sum(bag.map(orderedRolls)) > MAX_FILE_ROLLS) {
    toast("This file is too large to import again. To move these dice, use a backup.");
  }
}
