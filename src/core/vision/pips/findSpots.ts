import { blur } from "#core/vision/filters.ts";
import type { Point } from "#core/vision/picture.ts";
import { type ColourPlanes, eachPlane, shrink } from "./colours.ts";

export interface Spot extends Point {
  radius: number;
  response: number;
}

const SIGMAS = [1.1, 1.6, 2.3];
const WEAKEST_RESPONSE = 3.5;
const OCTAVES = 4;

function peaksBetween(fine: ColourPlanes, broad: ColourPlanes): (Point & { response: number })[] {
  const { width, height } = fine[0];
  const squares = new Float32Array(width * height);
  for (const [channel, { values }] of fine.entries()) {
    const around = broad[channel]?.values ?? values;
    for (let at = 0; at < squares.length; at++)
      squares[at] = (squares[at] ?? 0) + ((values[at] ?? 0) - (around[at] ?? 0)) ** 2;
  }
  const neighbours = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const peaks = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = y * width + x;
      const square = squares[at] ?? 0;
      if (square < WEAKEST_RESPONSE ** 2) continue;
      if (neighbours.some((step) => (squares[at + step] ?? 0) > square)) continue;
      peaks.push({ x, y, response: Math.sqrt(square) });
    }
  }
  return peaks;
}

/** Places that differ in colour from their surroundings, at any size: peaks of a difference of Gaussians. */
export function findSpots(planes: ColourPlanes): Spot[] {
  const spots: Spot[] = [];
  let level = planes;
  for (let octave = 0; octave < OCTAVES && Math.min(level[0].width, level[0].height) >= 12; octave++) {
    const [scaleX, scaleY] = [planes[0].width / level[0].width, planes[0].height / level[0].height];
    let fine: ColourPlanes | undefined;
    for (const sigma of SIGMAS) {
      const broad = eachPlane(level, (plane) => blur(plane, sigma));
      for (const { x, y, response } of fine ? peaksBetween(fine, broad) : []) {
        spots.push({
          x: (x + 0.5) * scaleX - 0.5,
          y: (y + 0.5) * scaleY - 0.5,
          radius: 1.25 * sigma * scaleX,
          response,
        });
      }
      fine = broad;
    }
    level = shrink(level, 2);
  }
  return spots.sort((a, b) => b.response - a.response);
}
