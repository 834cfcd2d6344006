import { MAX_SIDES, type Shape } from "#core/dice/shape.ts";
import { isWhole } from "#core/numbers/isBetween.ts";
import { sum } from "#core/stats/sum.ts";
import { DASH, PLUS } from "./cell.ts";

export const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
/** Taken only where the rolls plainly stop there. */
const RARE_SIDES = [2, 3, 14, 16, 24, 30, 48, 50, 60];

/** How often each value, as written, came up. A count table may list values that never did. */
export type Tally = ReadonlyMap<number, number>;

export function rollsWhere(tally: Tally, test: (value: number) => boolean): number {
  return sum([...tally].map(([value, count]) => (test(value) ? count : 0)));
}

export function highestFace(tally: Tally): number {
  return Math.max(1, ...[...tally.keys()].filter((value) => isWhole(value, 1, MAX_SIDES)));
}

/** Whether a die of so many sides would hardly ever give this many rolls and none above the highest. */
export function stopsShortOf(tally: Tally, sides: number): boolean {
  return (highestFace(tally) / sides) ** rollsWhere(tally, Number.isFinite) < 1e-4;
}

/** The kind of die that fits the values, or null where none does. `sides`, where known, leaves only the marking. */
export function shapeFor(tally: Tally, isTable: boolean, sides?: number): Shape | null {
  const hasSigns = tally.has(PLUS) || tally.has(DASH) || tally.has(-1);
  const fateRolls = rollsWhere(tally, (value) => value === PLUS || (value <= 1 && value !== DASH));
  const higher = rollsWhere(tally, (value) => value > 1 && value < PLUS);
  if (hasSigns && higher * 5 <= fateRolls && (sides ?? 3) === 3) return { sides: 3, marking: "fate" };

  const tens = rollsWhere(tally, (value) => value % 10 === 0);
  const others = rollsWhere(tally, (value) => value % 10 > 0);
  const hasManyTens = [...tally.keys()].filter((value) => value % 10 === 0).length > 3;
  if (hasManyTens && others * 30 <= tens && [10, 100].includes(sides ?? 10))
    return { sides: 10, marking: "tens" };

  const found = sides ?? inferSides(tally, isTable);
  if (!found) return null;
  const isFromZero = found === 10 && tally.has(0) && (tally.get(0) ?? 0) >= (tally.get(10) ?? 0);
  return { sides: found, marking: isFromZero ? "zero" : "numbers" };
}

function inferSides(tally: Tally, isTable: boolean): number | null {
  const top = highestFace(tally);
  if (tally.has(0) && top > 1 && top < 10 && ((top + 1) / 10) ** rollsWhere(tally, Number.isFinite) > 1e-3)
    return 10;
  // A table lists its faces, though one that stops just short of a usual die has left off the last.
  if (isTable && top > 1 && tally.size >= top && ![9, 11, 19, 99].includes(top)) return top;

  const smallest = USUAL_SIDES.find((sides) => sides >= top) ?? MAX_SIDES;
  const rolls = rollsWhere(tally, Number.isFinite);
  // A stray value far too rare for the larger die is a typo, and must not turn a d20 into a d100.
  const despiteStrays = USUAL_SIDES.find((sides) => {
    const strays = rollsWhere(tally, (value) => value > sides && value <= top);
    const isRare = strays <= Math.max(1, rolls / 50) && strays * 10 < rolls * (1 - sides / smallest);
    return sides < top && isRare && (tally.has(sides) || tally.has(sides - 1));
  });
  if (despiteStrays) return despiteStrays;
  if (!stopsShortOf(tally, smallest)) return smallest;
  if (RARE_SIDES.includes(top)) return top;
  return top === 1 || smallest - top <= Math.max(2, smallest / 10) ? smallest : null;
}

/** A written value as a face from 1 to `sides`. An impossible value gives a number that is none of those. */
export function faceOf({ sides, marking }: Shape, value: number): number {
  switch (marking) {
    case "zero":
      return value + 1;
    case "tens":
      return value === 100 ? 1 : value / 10 + 1;
    case "fate":
      return (Number.isFinite(value) ? value : Math.sign(value)) + 2;
    case "numbers":
    case "coin":
      return value === 0 && sides === 100 ? 100 : value;
  }
}
