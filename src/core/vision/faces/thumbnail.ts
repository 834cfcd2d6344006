import { resize } from "#core/vision/filters.ts";
import { checkPicture, type Picture } from "#core/vision/picture.ts";
import { mixChannels, type Plane } from "#core/vision/plane.ts";

/** Every picture of a die is brought to this many pixels a side. Lengths in this folder are in those pixels. */
export const SIDE = 64;
export const MIDDLE = (SIDE - 1) / 2;
export const THUMBNAIL_BYTES = SIDE * SIDE;

export function thumbnailOf(die: Picture): Uint8Array {
  checkPicture(die);
  return Uint8Array.from(resize(mixChannels(die, [1 / 3, 1 / 3, 1 / 3]), SIDE, SIDE).values, Math.round);
}

export function planeOf(thumbnail: Uint8Array): Plane {
  return { width: SIDE, height: SIDE, values: Float32Array.from(thumbnail) };
}
