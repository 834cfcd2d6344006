import type { Shape } from "#core/dice/shape.ts";

/** How much the printed number rises from one face to the next. */
export function faceStep({ marking }: Shape): number {
  return marking === "tens" ? 10 : 1;
}

/** A face's place, or an average of places, as the number printed on the die. */
export function faceValue(shape: Shape, face: number): number {
  const placeOfZero = { numbers: 0, coin: 0, zero: 1, tens: 1, fate: 2 }[shape.marking];
  return (face - placeOfZero) * faceStep(shape);
}
