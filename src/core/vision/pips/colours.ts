import { resize } from "#core/vision/filters.ts";
import type { Picture } from "#core/vision/picture.ts";
import { type Colour, mixChannels, type Plane, sample } from "#core/vision/plane.ts";
import { quantile } from "#core/vision/quantile.ts";

/** One way of seeing a picture, in up to three channels. */
export type ColourPlanes = readonly [Plane, ...Plane[]];

/**
 * First brightness, red against green, and yellow against blue. Then red alone, in which the swirls of a blue or
 * black die vanish and its red pips stand out.
 */
export function viewsOf(picture: Picture): ColourPlanes[] {
  const mix = (shares: Colour): Plane => mixChannels(picture, shares);
  return [[mix([0.264, 0.36, 0.176]), mix([0.8, -0.8, 0]), mix([0.25, 0.25, -0.5])], [mix([1, 0, 0])]];
}

export function eachPlane([first, ...rest]: ColourPlanes, change: (plane: Plane) => Plane): ColourPlanes {
  return [change(first), ...rest.map(change)];
}

export function shrink(planes: ColourPlanes, factor: number): ColourPlanes {
  return eachPlane(planes, (plane) =>
    resize(plane, Math.round(plane.width / factor), Math.round(plane.height / factor)),
  );
}

export function colourAt(planes: ColourPlanes, x: number, y: number): Colour {
  return [
    sample(planes[0], x, y),
    planes[1] ? sample(planes[1], x, y) : 0,
    planes[2] ? sample(planes[2], x, y) : 0,
  ];
}

export const difference = (a: Colour, b: Colour): Colour => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const dot = (a: Colour, b: Colour): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const strength = (colour: Colour): number => Math.sqrt(dot(colour, colour));
export const colourDistance = (a: Colour, b: Colour): number => strength(difference(a, b));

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
