import type { Row } from "#core/records/kind.ts";
import { blockOf, type Chunk, facesByPosition, REMOVED } from "./chunk.ts";

/** One roll, and where it is stored. */
export interface PlacedRoll {
  /** Its place in the series, from 1. */
  number: number;
  face: number;
  chunkId: string;
  position: number;
}

/** The rolls numbered `from` to `to` in a series. Typed counts take up numbers but hold no single rolls. */
export function rollsBetween(chunks: readonly Row<Chunk>[], from: number, to: number): PlacedRoll[] {
  const found: PlacedRoll[] = [];
  let before = 0;
  for (const chunk of chunks) {
    const { size } = blockOf(chunk);
    if (before + size >= from && before < to) {
      let number = before;
      for (const [position, face] of facesByPosition(chunk).entries()) {
        if (face === REMOVED) continue;
        number++;
        if (number >= from && number <= to) found.push({ number, face, chunkId: chunk.id, position });
      }
    }
    before += size;
  }
  return found;
}

/**
 * An id that depends only on which rolls move. If two devices mend the same mistake, their copies are one
 * record and count once. The hash is 64-bit FNV-1a.
 */
export function movedChunkId(rolls: readonly PlacedRoll[], seriesId: string): string {
  let hash = 0xcbf29ce484222325n;
  const parts = rolls.map(({ chunkId, position, face }, index) =>
    chunkId === rolls[index - 1]?.chunkId ? `${position}:${face}` : `${chunkId}:${position}:${face}`,
  );
  for (const character of [seriesId, ...parts].join()) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return `moved${hash.toString(36)}`;
}
