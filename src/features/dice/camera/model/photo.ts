import type { Doubt } from "#core/vision/tracking/usualDie.ts";
import type { ChunkPosition } from "#features/dice/rolls/model/storedRolls.ts";

export type Jpeg = Uint8Array<ArrayBuffer>;

/** What the camera saw of one roll, and what it made of that. */
export interface Photo {
  jpeg: Jpeg;
  guess?: number;
  /** From 0 to 1. */
  confidence: number;
  doubt?: Doubt;
  /** Whether it is fit to learn from, and has not been learned from yet. */
  canTeach: boolean;
}

/** Where a roll was first recorded names it wherever it is moved. */
export function photoId({ chunkId, position }: ChunkPosition): string {
  return `${chunkId}/${position}`;
}
