import type { Row } from "#core/records/kind.ts";
import { sum } from "#core/stats/sum.ts";
import { blockOf, type Chunk, facesByPosition } from "#features/dice/rolls/model/chunk.ts";
import type { ChunkPosition } from "#features/dice/rolls/model/storedRolls.ts";

/** The place in its series, from 1, that a roll has, or that a question will have once it is answered. */
export function numberOf(chunks: readonly Row<Chunk>[], { chunkId, position }: ChunkPosition): number {
  const index = chunks.findIndex(({ id }) => id === chunkId);
  const own = chunks[index];
  const earlier = sum(chunks.slice(0, Math.max(0, index)).map((chunk) => blockOf(chunk).size));
  return earlier + (own ? facesByPosition(own).subarray(0, position).filter(Boolean).length : 0) + 1;
}
