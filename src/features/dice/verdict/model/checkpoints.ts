import { type RollBlock, rollsIn } from "#core/dice/rollBlock.ts";

/** The classic test needs this many rolls a face. */
export const ROLLS_A_FACE = 5;

export function plannedLengthOf(sides: number, plannedLength = 0): number {
  return Math.max(plannedLength, ROLLS_A_FACE * sides);
}

/** The next of the planned length, twice that, four times that and so on, beyond the rolls made. */
export function nextCheckpoint(sides: number, blocks: readonly RollBlock[], plannedLength?: number): number {
  const rolls = rollsIn(blocks);
  let next = plannedLengthOf(sides, plannedLength);
  while (next <= rolls) next *= 2;
  return next;
}

/**
 * The number of rolls at which the classic test was last due. It never falls inside typed counts, since
 * their end is a later checkpoint.
 */
export function latestCheckpoint(
  sides: number,
  blocks: readonly RollBlock[],
  plannedLength?: number,
): number | null {
  const doubling = nextCheckpoint(sides, blocks, plannedLength) / 2;
  let latest = doubling >= plannedLengthOf(sides, plannedLength) ? doubling : 0;
  let rolls = 0;
  for (const { size, closed } of blocks) {
    rolls += size;
    if (closed && size > 0 && rolls >= ROLLS_A_FACE * sides) latest = Math.max(latest, rolls);
  }
  return latest || null;
}
