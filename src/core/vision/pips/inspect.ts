import { sum } from "#core/stats/sum.ts";
import { distanceBetween, type Point } from "#core/vision/picture.ts";
import type { Colour } from "#core/vision/plane.ts";
import { quantile } from "#core/vision/quantile.ts";
import { type ColourPlanes, colourAt, colourDistance, medianColour, shareBetween } from "./colours.ts";
import { areAlike, meanRadius, type Pattern } from "./findPatterns.ts";
import type { Pip } from "./findPips.ts";

/** How well the picture bears out a pattern as the top of a die. */
export interface Inspection extends Pattern {
  /** The length of the die's side. */
  size: number;
  contrast: number;
  /** How much the colour between the pips varies, as a share of the contrast. */
  mottle: number;
  /** The most ink at a place where another face would have a pip, from 0 to 1. */
  strayInk: number;
  /** The change of colour at the die's rim, in grey levels. */
  rim: number;
  flaw: number;

  /** Pips like its own that lie close by. */
  neighbours: Pip[];
}

const steps = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
const FACE_GRID = steps(-1.1, 1.1, 9).flatMap((u) => steps(-1.1, 1.1, 9).map((v) => [u, v] as const));
const PIP_PLACES = [-1, 0, 1].flatMap((u) => [-1, 0, 1].map((v) => [u, v] as const));
const RIM_RAYS = steps(0, 2 * Math.PI, 17).slice(1);

export function inspect(planes: ColourPlanes, pattern: Pattern, allPips: readonly Pip[]): Inspection {
  const { pips, across, along } = pattern;
  const radius = meanRadius(pips);
  const place = ([u, v]: readonly [number, number]): Point => ({
    x: pattern.x + u * across.x + v * along.x,
    y: pattern.y + u * across.y + v * along.y,
  });
  const colourOf = ({ x, y }: Point): Colour => colourAt(planes, x, y);
  const isClear = (point: Point): boolean =>
    pips.every((pip) => distanceBetween(pip, point) > 1.15 * radius + 0.7);
  const between = FACE_GRID.map(place).filter(isClear).map(colourOf);
  const body = medianColour(between.length > 4 ? between : pips.map((pip) => pip.body));
  const ink = medianColour(pips.map((pip) => pip.ink));
  const contrast = colourDistance(ink, body) + 1e-3;
  const inkShare = shareBetween(body, ink);
  function inkAround({ x, y }: Point): number {
    const shares = PIP_PLACES.map(([u, v]) =>
      inkShare(colourAt(planes, x + 0.45 * radius * u, y + 0.45 * radius * v)),
    );
    return quantile(shares, 0.4);
  }

  const spacing = (Math.hypot(across.x, across.y) + Math.hypot(along.x, along.y)) / 2;
  // A lone pip says little of how large its die is, so the rim is looked for further out.
  const distances = pips.length === 1 ? steps(0.9, 5, 15) : steps(1 + (1.1 * radius) / spacing, 2.8, 9);
  const rims = RIM_RAYS.map((angle) => {
    const longest = Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    const [u, v] = [Math.cos(angle) / longest, Math.sin(angle) / longest];
    const colours = distances.map((distance) => colourOf(place([u * distance, v * distance])));
    const changes = colours.slice(2).map((colour, index) => colourDistance(colour, colours[index] ?? colour));
    const change = Math.max(...changes);
    const nearest = changes.findIndex((other) => other >= 0.7 * change);
    return { change, reach: (spacing * (distances[nearest + 1] ?? 0)) / longest };
  });

  const sizeByRim =
    2 *
    quantile(
      rims.map(({ reach }) => reach),
      0.2,
    );
  const size = pips.length === 1 ? Math.max(8.5 * radius, sizeByRim) : 2 * spacing + 4 * radius;
  return {
    ...pattern,
    size,

    neighbours: allPips.filter(
      (pip) =>
        distanceBetween(pip, pattern) < 0.8 * size &&
        !pips.includes(pip) &&
        pips.some((own) => areAlike(own, pip)),
    ),
    contrast,
    mottle:
      quantile(
        between.map((colour) => colourDistance(colour, body)),
        0.85,
      ) / contrast,
    strayInk: Math.max(0, ...PIP_PLACES.map(place).filter(isClear).map(inkAround)),
    rim: quantile(
      rims.map(({ change }) => change),
      0.1,
    ),
    flaw: sum(pips.map((pip) => pip.flaw)) / pips.length,
  };
}
