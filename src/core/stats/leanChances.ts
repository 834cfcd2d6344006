import { sum } from "./sum.ts";

/** Chances proportional to exp(θ·z), z being a face's standard score and θ the `lean`. */
export function leanChances(sides: number, lean: number): number[] {
  const slope = lean / Math.sqrt((sides ** 2 - 1) / 12);
  const weights = Array.from({ length: sides }, (_, index) => Math.exp(slope * index));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
