import type { DiceExpression } from "./expression.ts";

/** Gives a uniform whole number below 2³², as `crypto.getRandomValues(new Uint32Array(1))[0]` does. */
export type RandomSource = () => number;

const RANGE = 2 ** 32;

/** A face from 1 to `sides`. Draws past the last whole multiple are thrown away, since they favour low faces. */
export function rollFace(sides: number, random: RandomSource): number {
  const limit = RANGE - (RANGE % sides);
  let drawn = random();
  while (drawn >= limit) drawn = random();
  return (drawn % sides) + 1;
}

/** The faces of subtracted dice are negative. */
export function rollDice(
  { dice, plus, times }: DiceExpression,
  random: RandomSource,
): { total: number; faces: number[] } {
  const faces = dice.flatMap(({ count, sides }) =>
    Array.from({ length: Math.abs(count) }, () => Math.sign(count) * rollFace(sides, random)),
  );
  return { total: faces.reduce((sum, face) => sum + face, plus) * times, faces };
}
