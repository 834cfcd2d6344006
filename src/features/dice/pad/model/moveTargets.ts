import type { Die } from "#core/dice/die.ts";
import { type Shape, sameShape } from "#core/dice/shape.ts";
import type { Row } from "#core/records/kind.ts";

const COMMON_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100];

/**
 * Where rolls could belong, given the highest face among them: a d6's may have been tapped on a d20's pad. New dice
 * come with the source's own kind first.
 */
export function moveTargets(
  source: Row<Die>,
  highest: number,
  bag: readonly Row<Die>[],
): { shapes: Shape[]; dice: Row<Die>[] } {
  const { sides, marking } = source;
  const fits = (shape: Shape): boolean => shape.marking === marking && shape.sides >= highest;
  const common = COMMON_SIDES.map((other): Shape => ({ sides: other, marking: "numbers" }));
  return {
    shapes: [{ sides, marking }, ...common.filter((shape) => fits(shape) && !sameShape(shape, source))],
    dice: bag.filter((die) => die.id !== source.id && !die.archived && fits(die)),
  };
}
