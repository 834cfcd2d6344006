import type { Point } from "#core/vision/picture.ts";
import { type Plane, sample } from "#core/vision/plane.ts";
import { MIDDLE } from "./thumbnail.ts";

const RADII = [1.5, 3.5, 5.5, 7.5, 9.5, 11.5, 13.5, 15.5].map((r) => r * 1);
const ANGLES = 48;
const HARMONICS = 12;
/** Two views of one face may each be off centre, in opposite directions. */
const SEARCH_RADIUS = 12;
const SEARCH_STEP = 2;

const waves = (wave: (angle: number) => number): Float32Array =>
  Float32Array.from({ length: ANGLES * HARMONICS }, (_, at) =>
    wave((2 * Math.PI * Math.floor(at / HARMONICS) * (at % HARMONICS)) / ANGLES),
  );
const COSINES = waves(Math.cos);
const SINES = waves(Math.sin);

/** The Fourier series of each ring round a centre, scaled to length 1. Turning the die only shifts its phases. */
export interface Rings extends Point {
  real: Float32Array;
  imaginary: Float32Array;
}

/** Where an example's middle lies in a picture, and how far it is turned. */
export interface Placement extends Point {
  angle: number;
  likeness: number;
}

export function ringsAround(plane: Plane, x = MIDDLE, y = MIDDLE): Rings {
  const real = new Float32Array(HARMONICS * RADII.length);
  const imaginary = new Float32Array(real.length);
  for (const [ring, radius] of RADII.entries()) {
    const weight = Math.sqrt(radius * Math.exp(-(radius ** 2) / (2 * 10 ** 2)));
    for (let wave = 0; wave < COSINES.length; wave += HARMONICS) {
      const value =
        weight * sample(plane, x + radius * (COSINES[wave + 1] ?? 0), y + radius * (SINES[wave + 1] ?? 0));
      for (let harmonic = 0; harmonic < HARMONICS; harmonic++) {
        const at = harmonic * RADII.length + ring;
        real[at] = (real[at] ?? 0) + value * (COSINES[wave + harmonic] ?? 0);
        imaginary[at] = (imaginary[at] ?? 0) - value * (SINES[wave + harmonic] ?? 0);
      }
    }
  }
  let squares = 1e-9;
  for (let at = 0; at < real.length; at++) {
    // Each other harmonic stands for its negative twin too.
    if (at < RADII.length) real[at] = (real[at] ?? 0) * Math.SQRT1_2;
    squares += (real[at] ?? 0) ** 2 + (imaginary[at] ?? 0) ** 2;
  }
  const scale = (value: number): number => value / Math.sqrt(squares);
  return { x, y, real: real.map(scale), imaginary: imaginary.map(scale) };
}

export function ringsEverywhere(plane: Plane): Rings[] {
  const all: Rings[] = [];
  const rows = Math.ceil(SEARCH_RADIUS / SEARCH_STEP) + 1;
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      // A hexagonal grid leaves the smallest gaps.
      const x = SEARCH_STEP * (column + (row & 1) / 2);
      const y = (SEARCH_STEP * row * Math.sqrt(3)) / 2;
      if (Math.hypot(x, y) <= SEARCH_RADIUS) all.push(ringsAround(plane, MIDDLE + x, MIDDLE + y));
    }
  }
  return all.sort((a, b) => Math.hypot(a.x - MIDDLE, a.y - MIDDLE) - Math.hypot(b.x - MIDDLE, b.y - MIDDLE));
}

/** The best correlation over all centres and turns. */
export function bestPlacement(example: Rings, picture: readonly Rings[]): Placement {
  let best: Placement = { x: MIDDLE, y: MIDDLE, angle: 0, likeness: 0 };
  const real = new Float64Array(HARMONICS);
  const imaginary = new Float64Array(HARMONICS);
  const { real: exampleReal, imaginary: exampleImaginary } = example;
  for (const { x, y, real: seenReal, imaginary: seenImaginary } of picture) {
    let ceiling = 0;
    for (let harmonic = 0, at = 0; harmonic < HARMONICS; harmonic++) {
      let along = 0;
      let across = 0;
      for (const end = at + RADII.length; at < end; at++) {
        const a = seenReal[at] ?? 0;
        const b = seenImaginary[at] ?? 0;
        const c = exampleReal[at] ?? 0;
        const d = exampleImaginary[at] ?? 0;
        along += a * c + b * d;
        across += b * c - a * d;
      }
      real[harmonic] = along;
      imaginary[harmonic] = across;
      ceiling += Math.sqrt(along * along + across * across);
    }
    // No turn can do better than one that lines up every harmonic.
    if (ceiling <= best.likeness) continue;
    for (let turn = 0; turn < ANGLES; turn++) {
      let likeness = 0;
      for (let harmonic = 0, at = turn * HARMONICS; harmonic < HARMONICS; harmonic++, at++) {
        likeness +=
          (real[harmonic] ?? 0) * (COSINES[at] ?? 0) - (imaginary[harmonic] ?? 0) * (SINES[at] ?? 0);
      }
      if (likeness > best.likeness) best = { x, y, angle: (2 * Math.PI * turn) / ANGLES, likeness };
    }
  }
  return best;
}
