import { sum } from "#core/stats/sum.ts";
import { orderedRolls, writeBag } from "#features/dice/files/model/writeBag.ts";
import { loadDiceWithRolls } from "#features/dice/files/store/loadDiceWithRolls.ts";
import { MAX_FILE_BYTES, MAX_FILE_ROLLS } from "#formats/roll-file/limits.ts";
import { download, fileName } from "#ui/sharing.ts";
import { toast } from "#ui/Toast.tsx";

/** Downloads dice, with all their series, as one CSV file that imports as the same dice. */
export async function exportDiceCsv(dieIds: readonly string[]): Promise<void> {
  const bag = await loadDiceWithRolls(dieIds);
  const name = (bag.length === 1 && bag[0]?.die.name) || "dice bag";
  const file = new File(writeBag(bag), fileName(name, "csv"), { type: "text/csv" });
  download(file);
  if (file.size > MAX_FILE_BYTES || sum(bag.map(orderedRolls)) > MAX_FILE_ROLLS) {
    toast("This file is too large to import again. To move these dice, use a backup.");
  }
}
