import type { Point } from "#core/vision/picture.ts";
import { type Plane, sample } from "#core/vision/plane.ts";
import type { Marks } from "./marks.ts";
import type { Placement } from "./rings.ts";
import { solveLinear } from "./solveLinear.ts";
import { distanceFromMiddle, MIDDLE } from "./thumbnail.ts";

/** An affine map. A step of (u, v) from `from` in the picture is one of (a u + b v, c u + d v) from `to` in the example. */
export interface Warp {
  from: Point;
  to: Point;
  a: number;
  b: number;
  c: number;
  d: number;
}

const UNKNOWNS = 6;
const WINDOW_SIGMA = 7;
const WINDOW_RADIUS = 15;

function roundWindow(step: number): { u: number; v: number; weight: number }[] {
  const points = [];
  const reach = step * Math.floor(WINDOW_RADIUS / step);
  for (let v = -reach; v <= reach; v += step) {
    for (let u = -reach; u <= reach; u += step) {
      const weight = Math.exp(-(u * u + v * v) / (2 * WINDOW_SIGMA ** 2));
      if (Math.hypot(u, v) <= WINDOW_RADIUS) points.push({ u, v, weight });
    }
  }
  return points;
}

const SPARSE_WINDOW = roundWindow(2);
const DENSE_WINDOW = roundWindow(1.25);

/** Lucas and Kanade's method: each step solves for the small warp that best explains what still differs. */
function refine(
  picture: Plane,
  example: Plane,
  start: Warp,
  window: typeof DENSE_WINDOW,
  steps: number,
): Warp {
  const { from } = start;
  const slopes = new Float64Array(window.length * UNKNOWNS);
  const seen = new Float64Array(window.length);
  const expected = new Float64Array(window.length);
  const normal = new Float64Array(UNKNOWNS * (UNKNOWNS + 1));
  let seenSquares = 1e-9;
  window.forEach(({ u, v, weight }, point) => {
    const x = from.x + u;
    const y = from.y + v;
    const across = sample(picture, x + 0.5, y) - sample(picture, x - 0.5, y);
    const down = sample(picture, x, y + 0.5) - sample(picture, x, y - 0.5);
    const slope = [across * u, across * v, down * u, down * v, across, down];
    seen[point] = sample(picture, x, y);
    seenSquares += weight * (seen[point] ?? 0) ** 2;
    for (let row = 0; row < UNKNOWNS; row++) {
      const weighted = weight * (slope[row] ?? 0);
      slopes[point * UNKNOWNS + row] = weighted;
      for (let column = 0, at = row * (UNKNOWNS + 1); column < UNKNOWNS; column++, at++) {
        normal[at] = (normal[at] ?? 0) + weighted * (slope[column] ?? 0);
      }
    }
  });
  let warp = start;
  for (let step = 0; step < steps; step++) {
    const { a, b, c, d, to } = warp;
    let expectedSquares = 1e-9;
    window.forEach(({ u, v, weight }, point) => {
      const value = sample(example, to.x + a * u + b * v, to.y + c * u + d * v);
      expected[point] = value;
      expectedSquares += weight * value * value;
    });
    const gain = Math.sqrt(seenSquares / expectedSquares);
    const system = normal.slice();
    for (let row = 0; row < UNKNOWNS; row++) {
      let pull = 0;
      for (let point = 0; point < window.length; point++) {
        pull += (slopes[point * UNKNOWNS + row] ?? 0) * ((seen[point] ?? 0) - gain * (expected[point] ?? 0));
      }
      system[row * (UNKNOWNS + 1) + UNKNOWNS] = pull * 1.3;
      // A lone round pip says nothing of its turn, and would leave the system without a solution.
      system[row * (UNKNOWNS + 2)] = (system[row * (UNKNOWNS + 2)] ?? 0) + seenSquares * (row < 4 ? 1 : 0.01);
    }
    const [uu = 0, uv = 0, vu = 0, vv = 0, u = 0, v = 0] = solveLinear(system, UNKNOWNS);
    warp = {
      from,
      to: { x: to.x + a * u + b * v, y: to.y + c * u + d * v },
      a: a * (1 + uu) + b * vu,
      b: a * uv + b * (1 + vv),
      c: c * (1 + uu) + d * vu,
      d: c * uv + d * (1 + vv),
    };
  }
  return warp;
}

/** Lays an example over a picture, allowing for the slant and distance at which each was seen. */
export function align(picture: Marks, example: Marks, { x, y, angle, scale }: Placement): Warp {
  const [cosine, sine] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  // The top face most likely lies halfway between the two pictures' middles.
  const [u, v] = [(MIDDLE - x) / 2, (MIDDLE - y) / 2];
  const start: Warp = {
    from: { x: x + u, y: y + v },
    to: { x: MIDDLE + cosine * u + sine * v, y: MIDDLE - sine * u + cosine * v },
    a: cosine,
    b: sine,
    c: -sine,
    d: cosine,
  };
  const rough = refine(picture.coarse, example.coarse, start, SPARSE_WINDOW, 4);
  return refine(picture.fine, example.fine, rough, DENSE_WINDOW, 3);
}

/** The square's rim shows the table, and the die's steepest sides, which differ from roll to roll. */
const trustAt = (x: number, y: number): number =>
  Math.max(0, Math.min(1, (20 - distanceFromMiddle(x, y)) / 5));

/** From −1 to 1, over the part of the die that the warp lines up. */
export function correlation(picture: Plane, example: Plane, { from, to, a, b, c, d }: Warp): number {
  let [products, seenSquares, expectedSquares] = [0, 1e-9, 1e-9];
  for (const { u, v, weight } of DENSE_WINDOW) {
    const x = to.x + a * u + b * v;
    const y = to.y + c * u + d * v;
    const share = weight * trustAt(from.x + u, from.y + v) * trustAt(x, y);
    const seen = sample(picture, from.x + u, from.y + v);
    const expected = sample(example, x, y);
    products += share * seen * expected;
    seenSquares += share * seen * seen;
    expectedSquares += share * expected * expected;
  }
  return products / Math.sqrt(seenSquares * expectedSquares);
}

/** The warp's longest stretch over its shortest: 1 if both pictures see the face from the same slant. */
export function foreshortening({ a, b, c, d }: Warp): number {
  const [turning, shearing] = [Math.hypot(a + d, b - c), Math.hypot(a - d, b + c)];
  return (turning + shearing) / Math.abs(turning - shearing);
}
