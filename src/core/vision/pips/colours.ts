import { resize } from "#core/vision/filters.ts";
import type { Picture } from "#core/vision/picture.ts";
import { type Colour, mixChannels, type Plane, sample } from "#core/vision/plane.ts";

/** Brightness, red against green, and yellow against blue. Red pips on a blue die may differ in hue alone. */
export type ColourPlanes = readonly [Plane, Plane, Plane];

export function colourPlanesOf(picture: Picture): ColourPlanes {
  return [
    mixChannels(picture, [0.33, 0.45, 0.22]),
    mixChannels(picture, [0.6, -0.6, 0]),
    mixChannels(picture, [0.2, 0.2, -0.4]),
  ];
}

export function eachPlane([a, b, c]: ColourPlanes, change: (plane: Plane) => Plane): ColourPlanes {
  return [change(a), change(b), change(c)];
}

export function shrink(planes: ColourPlanes, factor: number): ColourPlanes {
  return eachPlane(planes, (plane) =>
    resize(plane, Math.round(plane.width / factor), Math.round(plane.height / factor)),
  );
}

export function colourAt(planes: ColourPlanes, x: number, y: number): Colour {
  return [sample(planes[0], x, y), sample(planes[1], x, y), sample(planes[2], x, y)];
}

export const difference = (a: Colour, b: Colour): Colour => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const dot = (a: Colour, b: Colour): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const strength = (colour: Colour): number => Math.sqrt(dot(colour, colour));
export const colourDistance = (a: Colour, b: Colour): number => strength(difference(a, b));

/** The value that this share of the values lie below. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? 0;
}

export function medianColour(colours: readonly Colour[]): Colour {
  const median = (channel: 0 | 1 | 2): number =>
    quantile(
      colours.map((colour) => colour[channel]),
      0.5,
    );
  return [median(0), median(1), median(2)];
}

/** Gives 0 for the colour `from`, 1 for `to`, and a mixture's share of `to`. */
export function shareBetween(from: Colour, to: Colour): (colour: Colour) => number {
  const axis = difference(to, from);
  const squared = dot(axis, axis) + 1e-6;
  const offset = dot(from, axis);
  return (colour) => (dot(colour, axis) - offset) / squared;
}
