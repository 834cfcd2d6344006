import { batch } from "@preact/signals";
import { updateWithUndo } from "#data/index.ts";
import type { StoredRoll } from "#features/dice/rolls/model/storedRolls.ts";
import type { Move } from "#features/dice/rolls/model/trail.ts";
import { allSeries, chunks, dice, trails } from "./records.ts";

/** The id of the die that a chunk is on, unless that is deleted. */
export function dieOfChunk(chunkId: string): string | undefined {
  const series = allSeries.get(chunks.get(chunkId)?.parent ?? "");
  return series && dice.get(series.parent)?.id;
}

export function addToTrail(originId: string, fields: Record<string, number | Move>): void {
  trails.add({ die: trails.get(originId)?.die ?? dieOfChunk(originId), ...fields }, { id: originId });
}

function setFace({ chunkId, position, origin }: StoredRoll, face: number): void {
  batch(() => {
    // The trail carries it to wherever another device moves the roll. On the chunk, it counts as work on this die.
    addToTrail(origin.chunkId, { [`at${origin.position}`]: face });
    chunks.update(chunkId, { [`at${position}`]: face });
  });
}

/** Sets a roll to another face, or to REMOVED. Like the actions below, it gives the function that undoes it. */
export function correctRoll(roll: StoredRoll, face: number): () => void {
  setFace(roll, face);
  return () => setFace(roll, roll.face);
}

export function editTypedCounts(chunkId: string, counts: number[]): () => void {
  return updateWithUndo(chunks, chunkId, { counts });
}

export function removeTypedCounts(chunkId: string): () => void {
  return chunks.remove(chunkId);
}
