import { mapPlane, type Plane } from "./plane.ts";

type Kernel = (distance: number) => number;

/** Filters each row to a new length and writes it as a column, so that two passes cover both directions. */
function filterRows({ width, height, values }: Plane, length: number, reach: number, kernel: Kernel): Plane {
  const filtered = new Float32Array(length * height);
  const weights = new Float32Array(Math.ceil(2 * reach) + 2);
  for (let column = 0; column < length; column++) {
    const centre = ((column + 0.5) * width) / length - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach));
    const count = Math.min(width - 1, Math.floor(centre + reach)) - first + 1;
    let total = 0;
    for (let tap = 0; tap < count; tap++) {
      weights[tap] = kernel(first + tap - centre);
      total += weights[tap] ?? 0;
    }
    for (let row = 0; row < height; row++) {
      const start = row * width + first;
      let value = 0;
      for (let tap = 0; tap < count; tap++) value += (weights[tap] ?? 0) * (values[start + tap] ?? 0);
      filtered[column * height + row] = total > 0 ? value / total : 0;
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
