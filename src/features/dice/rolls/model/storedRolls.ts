import type { Row } from "#core/records/kind.ts";
import { blockOf, type Chunk, facesByPosition, REMOVED } from "./chunk.ts";

export interface ChunkPosition {
  chunkId: string;
  position: number;
}

/** One roll, and where it is stored. */
export interface StoredRoll extends ChunkPosition {
  /** Its place in the series, from 1. */
  number: number;
  face: number;
  /** Where it was first recorded, which identifies it on every die. */
  origin: ChunkPosition;
}

/** The rolls numbered `from` to `to` in a series. Typed counts take up numbers but hold no single rolls. */
export function rollsBetween(chunks: readonly Row<Chunk>[], from: number, to: number): StoredRoll[] {
  const found: StoredRoll[] = [];
  let before = 0;
  for (const chunk of chunks) {
    const { size } = blockOf(chunk);
    if (before + size >= from && before < to) {
      const origins = chunk.origins?.flatMap(({ chunk: chunkId, positions }) =>
        positions.map((position) => ({ chunkId, position })),
      );
      let number = before;
      for (const [position, face] of facesByPosition(chunk).entries()) {
        if (face === REMOVED) continue;
        number++;
        if (number < from || number > to) continue;
        const here = { chunkId: chunk.id, position };
        found.push({ number, face, ...here, origin: origins?.[position] ?? here });
      }
    }
    before += size;
  }
  return found;
}
