import { bandPass, resize } from "#core/vision/filters.ts";
import { checkPicture, type Picture } from "#core/vision/picture.ts";
import { type Colour, mapPlane, mixChannels, type Plane, sample } from "#core/vision/plane.ts";

/** Every picture of a die is brought to this many pixels a side. Lengths in this folder are in those pixels. */
export const SIDE = 64;
export const MIDDLE = (SIDE - 1) / 2;
export const THUMBNAIL_BYTES = SIDE * SIDE;

const CHANNELS: readonly Colour[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const BRIGHTNESS: Colour = [0.3, 0.59, 0.11];
const TOP_FACE_RADIUS = 15;
/** Fainter detail than this does not sway the mix away from brightness. */
const NOISE_VARIANCE = 4;

export function distanceFromMiddle(x: number, y: number): number {
  return Math.sqrt((x - MIDDLE) ** 2 + (y - MIDDLE) ** 2);
}

const TOP_FACE = Array.from({ length: THUMBNAIL_BYTES }, (_, at) => at).filter(
  (at) => distanceFromMiddle(at % SIDE, Math.floor(at / SIDE)) < TOP_FACE_RADIUS,
);

/** The mean product of two planes, where the top face usually is. */
export function meanProduct(a: Plane, b: Plane): number {
  return (
    TOP_FACE.reduce((total, at) => total + (a.values[at] ?? 0) * (b.values[at] ?? 0), 0) / TOP_FACE.length
  );
}

/** The mix of channels that shows the most detail: their principal component, by power iteration. */
function clearestMix(channels: readonly Plane[]): number[] {
  const details = channels.map((channel) => bandPass(channel, 0.5, 2));
  const covariances = details.map((a) => details.map((b) => meanProduct(a, b)));
  let mix: number[] = [...BRIGHTNESS];
  for (let round = 0; round < 6; round++) {
    const pulled = covariances.map((row, channel) =>
      row.reduce(
        (total, value, other) => total + value * (mix[other] ?? 0),
        NOISE_VARIANCE * (mix[channel] ?? 0),
      ),
    );
    const length = pulled.reduce((total, share) => total + Math.abs(share), 0);
    mix = pulled.map((share) => share / length);
  }
  return mix;
}

/** A small picture in one channel. Plain grey would lose red numerals on a green die. */
export function thumbnailOf(die: Picture): Uint8Array {
  checkPicture(die);
  const channels = CHANNELS.map((channel) => resize(mixChannels(die, channel), SIDE, SIDE));
  const mix = clearestMix(channels);
  const thumbnail = new Uint8Array(THUMBNAIL_BYTES);
  for (let at = 0; at < thumbnail.length; at++) {
    thumbnail[at] = channels.reduce(
      (level, { values }, channel) => level + (mix[channel] ?? 0) * ((values[at] ?? 0) - 127.5),
      128,
    );
  }
  return thumbnail;
}

/** A `zoom` below 1 shrinks the die towards the middle. */
export function planeOf(thumbnail: Uint8Array, zoom: number): Plane {
  const plane = { width: SIDE, height: SIDE, values: new Float32Array(thumbnail) };
  const source = (place: number): number => MIDDLE + (place - MIDDLE) / zoom;
  return zoom === 1
    ? plane
    : mapPlane(plane, (_, at) => sample(plane, source(at % SIDE), source(Math.floor(at / SIDE))));
}
