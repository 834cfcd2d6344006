import { blockOf, encodeFaces, REMOVED } from "#features/dice/rolls/model/chunk.ts";
import { rollsBetween } from "#features/dice/rolls/model/storedRolls.ts";
import { correctRoll, removeTypedCounts } from "#features/dice/rolls/store/corrections.ts";
import { chunks, chunksOf, dice, loadRolls } from "#features/dice/rolls/store/records.ts";
import { keepPadSeries, openDie, padDie, padRotation, padSeries } from "./pad.ts";

/** A tap rewrites its whole chunk, so chunks of taps stay short. */
const MAX_TAPPED_DIGITS = 2 * 256;

/** Only the tab that opened a chunk appends to it. */
const ownChunks = new Set<string>();

/**
 * The read of the open series, while none of its rolls are in yet. A chunk is ordered after those that are loaded,
 * so one added sooner could land before a chunk from a faster clock, and Undo would take the wrong roll.
 */
export function pendingPadRolls(): Promise<unknown> | undefined {
  const id = padSeries()?.id;
  return id && !chunks.loaded(id) && chunks.rows(id).length === 0 ? loadRolls(id) : undefined;
}

export function recordRoll(face: number): void {
  const parent = keepPadSeries();
  const last = chunks.rows(parent).at(-1);
  const digits = encodeFaces([face]);
  if (last?.faces && ownChunks.has(last.id) && last.faces.length < MAX_TAPPED_DIGITS) {
    chunks.update(last.id, { faces: last.faces + digits });
  } else {
    ownChunks.add(chunks.add({ sides: padDie().sides, faces: digits }, { parent }));
  }
}

/** Takes back a series' last roll and gives its face. Typed counts go as one, and give a way to put them back. */
export function undoLast(seriesId: string): { face?: number; putBack?: () => void } {
  const last = chunksOf(seriesId).findLast((chunk) => blockOf(chunk).size > 0);
  if (!last) return {};
  if (last.counts) return { putBack: removeTypedCounts(last.id) };
  const { size } = blockOf(last);
  const [roll] = rollsBetween([last], size, size);
  if (roll) correctRoll(roll, REMOVED);
  return { face: roll?.face };
}

/** Where dice take turns, moves the pad on to the next die, or back to the one before. */
export function stepRotation(step: 1 | -1): void {
  const rotation = padRotation();
  const next = dice.get(rotation.at((rotation.indexOf(padDie().id) + step) % rotation.length) ?? "");
  if (next) openDie(next, rotation);
}
