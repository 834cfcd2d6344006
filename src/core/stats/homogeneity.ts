import { sum } from "./sum.ts";

/** Pearson's χ² for whether tallies of the same faces share one set of chances. Each must have a roll. */
export function homogeneity(tallies: readonly (readonly number[])[]): { chiSquare: number; freedom: number } {
  const sizes = tallies.map(sum);
  const total = sum(sizes);
  const faces = (tallies[0] ?? [])
    .map((_, face) => tallies.map((counts) => counts[face] ?? 0))
    .filter((column) => sum(column) > 0);
  const terms = faces.flatMap((column) => {
    const chance = sum(column) / total;
    return sizes.map((size, index) => ((column[index] ?? 0) - chance * size) ** 2 / (chance * size));
  });
  return { chiSquare: sum(terms), freedom: (faces.length - 1) * (tallies.length - 1) };
}
