import type { RandomSource } from "./roll.ts";

// Browsers and Node both have it, but the pure folders compile without the types of either.
declare const crypto: { getRandomValues(numbers: Uint32Array): Uint32Array };

export const secureRandom: RandomSource = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
