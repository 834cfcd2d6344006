import type { RollBlock } from "#core/dice/rollBlock.ts";

/** Up to `count` of the latest rolls, oldest first. They stop at typed counts, which have no order. */
export function lastRolls(blocks: readonly RollBlock[], count: number): number[] {
  const faces: number[] = [];
  for (let index = blocks.length - 1; faces.length < count; index--) {
    const rolls = blocks[index]?.rolls;
    if (!rolls) break;
    faces.unshift(...rolls.slice(faces.length - count));
  }
  return faces;
}
