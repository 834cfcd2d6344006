import { mapPlane, type Plane } from "./plane.ts";

type Kernel = (distance: number) => number;

/** For each pixel of a row of the new length: the first old pixel that it draws on, and the weights from there. */
function tapsFor(
  width: number,
  length: number,
  reach: number,
  kernel: Kernel,
): { first: number; weights: Float64Array }[] {
  let inner: Float64Array | undefined;
  return Array.from({ length }, (_, column) => {
    const centre = ((column + 0.5) * width) / length - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach));
    const count = Math.max(0, Math.min(width - 1, Math.floor(centre + reach)) - first + 1);
    // Away from the borders, a blur's weights are the same everywhere.
    const isInner = width === length && count === 2 * reach + 1;
    if (isInner && inner) return { first, weights: inner };
    const weights = new Float64Array(count);
    let total = 0;
    for (let tap = 0; tap < count; tap++) {
      weights[tap] = kernel(first + tap - centre);
      total += weights[tap] ?? 0;
    }
    for (let tap = 0; tap < count; tap++) weights[tap] = (weights[tap] ?? 0) / total;
    if (isInner) inner = weights;
    return { first, weights };
  });
}

/** Filters each row to a new length and writes it as a column, so that two passes cover both directions. */
function filterRows({ width, height, values }: Plane, length: number, reach: number, kernel: Kernel): Plane {
  const filtered = new Float32Array(length * height);
  const taps = tapsFor(width, length, reach, kernel);
  // Two rows at a time share their weights. An odd last row is done twice.
  for (let row = 0; row < height; row += 2) {
    const next = Math.min(1, height - 1 - row);
    const below = next * width;
    let at = row;
    for (const { first, weights } of taps) {
      let upper = 0;
      let lower = 0;
      for (let tap = 0, from = row * width + first; tap < weights.length; tap++, from++) {
        const weight = weights[tap] ?? 0;
        upper += weight * (values[from] ?? 0);
        lower += weight * (values[from + below] ?? 0);
      }
      filtered[at] = upper;
      filtered[at + next] = lower;
      at += height;
    }
  }
  return { width: height, height: length, values: filtered };
}

/** Gaussian blur. */
export function blur(plane: Plane, sigma: number): Plane {
  const bell: Kernel = (distance) => Math.exp(-(distance ** 2) / (2 * sigma ** 2));
  const pass = (rows: Plane): Plane => filterRows(rows, rows.width, Math.ceil(2.5 * sigma), bell);
  return pass(pass(plane));
}

/** Keeps the detail between two sizes: a difference of Gaussians. */
export function bandPass(plane: Plane, fineSigma: number, broadSigma: number): Plane {
  const broad = blur(plane, broadSigma).values;
  return mapPlane(blur(plane, fineSigma), (value, at) => value - (broad[at] ?? 0));
}

/** Every pixel counts when shrinking, so that fine texture does not turn into false marks. */
export function resize(plane: Plane, width: number, height: number): Plane {
  function pass(rows: Plane, length: number): Plane {
    const reach = Math.max(1, rows.width / length);
    return filterRows(rows, length, reach, (distance) => 1 - Math.abs(distance) / reach);
  }
  return pass(pass(plane, width), height);
}
