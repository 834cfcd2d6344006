import { checkPicture, distanceBetween, type Picture } from "#core/vision/picture.ts";
import { colourPlanesOf } from "./colours.ts";
import { findPatterns } from "./findPatterns.ts";
import { findPips } from "./findPips.ts";
import { type Inspection, inspect } from "./inspect.ts";

export interface PippedDie {
  /** The centre of its top face, in pixels. */
  x: number;
  y: number;
  /** Undefined if it is doubtful. */
  face: number | undefined;
  /** The likeliest face, doubtful or not. */
  guess: number;
  isDoubtful: boolean;
  /** The length of its side, in pixels. */
  size: number;
}

const merit = (die: Inspection): number => die.pips.length - 3 * die.mottle - 3 * die.flaw;

/** The six-sided dice with pips in a picture taken from above, from top to bottom. */
export function readPips(tray: Picture): PippedDie[] {
  checkPicture(tray);
  const planes = colourPlanesOf(tray);
  const candidates = findPatterns(findPips(planes))
    .map((pattern) => inspect(planes, pattern))
    .filter((die) => die.rim > 8 && die.mottle < 0.7)
    .sort((a, b) => merit(b) - merit(a));
  const dice: Inspection[] = [];
  for (const die of candidates) {
    if (dice.every((other) => distanceBetween(die, other) > 0.42 * (die.size + other.size))) dice.push(die);
  }
  return dice
    .map(({ x, y, size, pips, strayInk }) => {
      const isDoubtful = strayInk > 0.5;
      return { x, y, size, guess: pips.length, isDoubtful, face: isDoubtful ? undefined : pips.length };
    })
    .sort((a, b) => a.y - b.y);
}
