import type { Point } from "#core/vision/picture.ts";
import { type Plane, sample } from "#core/vision/plane.ts";
import { MIDDLE } from "./thumbnail.ts";

const RADII = [1.5, 3.5, 5.5, 7.5, 9.5, 11.5, 13.5, 15.5];
/** Outer rings count for less. */
const RING_SIGMA = 8;
const ANGLES = 48;
const HARMONICS = 12;
/** Two views of one face may each be off centre, in opposite directions. */
const SEARCH_RADIUS = 15;
const SEARCH_STEP = 2;

const waves = (wave: (angle: number) => number): Float32Array =>
  Float32Array.from({ length: ANGLES * HARMONICS }, (_, at) =>
    wave((2 * Math.PI * Math.floor(at / HARMONICS) * (at % HARMONICS)) / ANGLES),
  );
const COSINES = waves(Math.cos);
const SINES = waves(Math.sin);
const FOLDED = new Float64Array(ANGLES);

/** The Fourier series of each ring round a centre. Turning the die only shifts its phases. */
export interface Rings extends Point {
  real: Float32Array;
  imaginary: Float32Array;
  length: number;
  /** How far the rings were widened. */
  scale: number;
}

/** Where an example's middle lies in a picture, and how far it is turned. */
export interface Placement extends Point {
  angle: number;
  /** The size of the example's marks over that of the picture's. */
  scale: number;
  likeness: number;
}

export function ringsAround(plane: Plane, x: number, y: number, scale = 1): Rings {
  const real = new Float32Array(HARMONICS * RADII.length);
  const imaginary = new Float32Array(real.length);
  let squares = 1e-9;
  for (const [ring, radius] of RADII.entries()) {
    const weight = Math.sqrt(radius * Math.exp(-(radius ** 2) / (2 * RING_SIGMA ** 2)));
    // Opposite points add in the even harmonics and subtract in the odd ones, which halves the work.
    for (let turn = 0; turn < ANGLES / 2; turn++) {
      const across = scale * radius * (COSINES[turn * HARMONICS + 1] ?? 0);
      const down = scale * radius * (SINES[turn * HARMONICS + 1] ?? 0);
      const ahead = sample(plane, x + across, y + down);
      const behind = sample(plane, x - across, y - down);
      FOLDED[2 * turn] = weight * (ahead + behind);
      FOLDED[2 * turn + 1] = weight * (ahead - behind);
    }
    for (let harmonic = 0; harmonic < HARMONICS; harmonic++) {
      let along = 0;
      let across = 0;
      for (let turn = 0; turn < ANGLES / 2; turn++) {
        const value = FOLDED[2 * turn + (harmonic & 1)] ?? 0;
        along += value * (COSINES[turn * HARMONICS + harmonic] ?? 0);
        across -= value * (SINES[turn * HARMONICS + harmonic] ?? 0);
      }
      // Each other harmonic stands for its negative twin too.
      if (harmonic === 0) along *= Math.SQRT1_2;
      real[harmonic * RADII.length + ring] = along;
      imaginary[harmonic * RADII.length + ring] = across;
      squares += along * along + across * across;
    }
  }
  return { x, y, scale, real, imaginary, length: Math.sqrt(squares) };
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

/** The best correlation over all centres and turns, if it is above `floor`. */
export function bestPlacement(example: Rings, picture: readonly Rings[], floor = 0): Placement {
  const { real: exampleReal, imaginary: exampleImaginary, scale } = example;
  let best: Placement = { x: MIDDLE, y: MIDDLE, angle: 0, scale, likeness: 0 };
  const real = new Float64Array(HARMONICS);
  const imaginary = new Float64Array(HARMONICS);
  for (const { x, y, real: seenReal, imaginary: seenImaginary, length } of picture) {
    const lengths = length * example.length;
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
      real[harmonic] = along / lengths;
      imaginary[harmonic] = across / lengths;
      ceiling += Math.sqrt(along * along + across * across) / lengths;
    }
    // No turn can do better than one that lines up every harmonic.
    if (ceiling <= Math.max(floor, best.likeness)) continue;
    for (let turn = 0; turn < ANGLES; turn++) {
      let likeness = 0;
      for (let harmonic = 0, at = turn * HARMONICS; harmonic < HARMONICS; harmonic++, at++) {
        likeness +=
          (real[harmonic] ?? 0) * (COSINES[at] ?? 0) - (imaginary[harmonic] ?? 0) * (SINES[at] ?? 0);
      }
      if (likeness > best.likeness) best = { x, y, angle: (2 * Math.PI * turn) / ANGLES, scale, likeness };
    }
  }
  return best;
}
