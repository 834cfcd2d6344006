import type { Die, NamedFace } from "#core/dice/die.ts";
import { rollsIn } from "#core/dice/rollBlock.ts";
import type { Row } from "#core/records/kind.ts";
import { keepPadDie, openDie, openNewDie, padDie } from "#features/dice/pad/store/pad.ts";
import {
  allSeries,
  blocksOf,
  dice,
  loadRolls,
  openSeriesOf,
  startSeries,
} from "#features/dice/rolls/store/records.ts";
import { latestCheckpoint, plannedLengthOf } from "#features/dice/verdict/model/checkpoints.ts";

/** Puts a die on the pad, and leaves the pad as it is if the die is there already. */
export function putOnPad(die: Row<Die>): void {
  if (padDie().id !== die.id) openDie(die);
}

/**
 * Makes a length the plan of the die's open series, or of a new die's where none is given. A series that has
 * reached a checkpoint or that length is fixed, and a face is named only before the first roll: those get a
 * fresh series.
 */
export async function adoptPlan(
  target: Row<Die> | number,
  length: number,
  namedFace?: NamedFace,
): Promise<void> {
  if (typeof target === "number") openNewDie({ sides: target, marking: "numbers" });
  else putOnPad(target);
  const die = dice.get(keepPadDie());
  if (!die) return;
  await allSeries.load(die.id);
  const series = openSeriesOf(die);
  const plannedLength = plannedLengthOf(die.sides, length);
  if (series && series.purpose !== "night") {
    await loadRolls(series.id);
    const blocks = blocksOf(series.id);
    const isFixed =
      latestCheckpoint(die.sides, blocks, series.plannedLength) !== null ||
      rollsIn(blocks) >= (namedFace ? 1 : plannedLength);
    if (!isFixed) return allSeries.update(series.id, { plannedLength, ...(namedFace && { namedFace }) });
  }
  startSeries(die.id, { purpose: "test", plannedLength, namedFace });
}
