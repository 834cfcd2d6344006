import type { Row } from "#core/records/kind.ts";
import type { Chunk } from "#features/dice/rolls/model/chunk.ts";
import { rollsBetween, type StoredRoll } from "#features/dice/rolls/model/storedRolls.ts";
import { type Photo, photoId } from "./photo.ts";

export interface PicturedRoll {
  roll: StoredRoll;
  photo: Photo;
}

/** A picture that now stands under another face than the reader's guess is the least certain of all. */
function certainty({ roll, photo }: PicturedRoll): number {
  return photo.guess === roll.face ? photo.confidence : -photo.confidence;
}

/** For each face in turn, its rolls that still have a picture, the least certain first. */
export function picturesByFace(
  sides: number,
  chunksBySeries: readonly (readonly Row<Chunk>[])[],
  photos: ReadonlyMap<string, Photo>,
): PicturedRoll[][] {
  const pictured = chunksBySeries
    .filter((chunks) => chunks.some((chunk) => chunk.camera))
    .flatMap((chunks) => rollsBetween(chunks, 1, Number.POSITIVE_INFINITY))
    .flatMap((roll) => {
      const photo = photos.get(photoId(roll.origin));
      return photo ? [{ roll, photo }] : [];
    })
    .sort((a, b) => certainty(a) - certainty(b));
  return Array.from({ length: sides }, (_, index) => pictured.filter(({ roll }) => roll.face === index + 1));
}
