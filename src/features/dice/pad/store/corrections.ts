import { batch } from "@preact/signals";
import { type Chunk, encodeFaces, REMOVED } from "#features/dice/rolls/model/chunk.ts";
import { freeName } from "#features/dice/rolls/model/names.ts";
import { movedChunkId, type PlacedRoll } from "#features/dice/rolls/model/places.ts";
import type { Shape } from "#features/dice/rolls/model/shape.ts";
import { chunks, dice, openSeriesOf, startSeries } from "#features/dice/rolls/store/records.ts";
import { keepPadSeries, padDie } from "./pad.ts";

function amend(rolls: readonly PlacedRoll[], faceOf: (roll: PlacedRoll) => number): void {
  const patches = new Map<string, Partial<Chunk>>();
  for (const roll of rolls) {
    const patch = patches.get(roll.chunkId) ?? {};
    patch[`at${roll.position}`] = faceOf(roll);
    patches.set(roll.chunkId, patch);
  }
  batch(() => {
    for (const [id, patch] of patches) chunks.update(id, patch);
  });
}

/** Sets a roll to another face, or to REMOVED. Like the actions below, it gives the function that undoes it. */
export function correctRoll(roll: PlacedRoll, face: number): () => void {
  amend([roll], () => face);
  return () => amend([roll], () => roll.face);
}

/** Moves a run of at most one chunk's worth to the end of another die's open series. */
export async function moveRolls(rolls: readonly PlacedRoll[], dieId: string): Promise<() => void> {
  const die = dice.get(dieId);
  if (!die) return () => {};
  const parent = openSeriesOf(die)?.id ?? startSeries(dieId, { purpose: "test" });
  await chunks.load(parent);
  const id = movedChunkId(rolls, parent);
  const faces = encodeFaces(rolls.map((roll) => roll.face));
  // The same move, made before and undone, may have left amendments on this chunk.
  const isRepeat = chunks.isRemoved(id) || chunks.get(id) !== undefined;
  const added = chunks.add({ sides: die.sides, faces }, { parent, id: isRepeat ? undefined : id });
  amend(rolls, () => REMOVED);
  return () => {
    chunks.remove(added);
    amend(rolls, (roll) => roll.face);
  };
}

export function addTypedCounts(counts: number[]): () => void {
  const id = chunks.add({ sides: padDie().sides, counts }, { parent: keepPadSeries() });
  return () => void chunks.remove(id);
}

/** Puts a new die in the bag under the next free name, and gives its id. */
export function addDie({ sides, marking }: Shape, pooled?: number): string {
  return dice.add({ sides, marking, pooled, name: freeName({ sides, marking }, dice.rows()) });
}
