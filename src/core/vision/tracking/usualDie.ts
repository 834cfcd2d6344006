import type { Thing } from "./findDice.ts";
import type { Look } from "./look.ts";
import { median } from "./median.ts";

/** One die as one frame shows it, and how many were in view. */
export interface Sighting extends Thing {
  look: Look;
  dice: number;
}

/** Why a roll must be asked about, whatever the reader makes of it. */
export type Doubt = "two" | "cocked" | "edge" | "unclear" | "slid" | "hidden" | "gone";

const REMEMBERED = 9;

/** How the die has looked at its last few rests, against which an odd rest stands out. */
export interface UsualDie {
  size(): number | undefined;
  doubtAbout(die: Sighting): Doubt | undefined;
  remember(die: Sighting): void;
}

export function createUsualDie(): UsualDie {
  let rests: Sighting[] = [];
  const usual = (measure: (die: Sighting) => number): number => median(rests.map(measure));
  const size = (): number | undefined => usual((die) => die.size) || undefined;

  function doubtAbout({ dice, touchesBorder, elongation, look, ...die }: Sighting): Doubt | undefined {
    if (touchesBorder) return "edge";
    const growth = die.size / (size() ?? die.size);
    if (dice > 1 || (elongation > 1.6 && growth >= 1)) return "two";
    // A tilted phone stretches every roll alike.
    const usualElongation = usual((rest) => rest.elongation) || 1.12;
    if (elongation > 1.14 * usualElongation) return "cocked";
    const isFaint = look.contrast < 0.4 * usual((rest) => rest.look.contrast);
    if (isFaint || look.sharpness < 0.55 * usual((rest) => rest.look.sharpness)) return "unclear";
    return Math.abs(growth - 1) > 0.22 ? "cocked" : undefined;
  }

  return {
    size,
    doubtAbout,
    remember(die) {
      if (!die.touchesBorder && die.elongation < 1.6) rests = [...rests, die].slice(-REMEMBERED);
    },
  };
}
