import { bandPass, blur } from "#core/vision/filters.ts";
import { mapPlane, type Plane } from "#core/vision/plane.ts";
import { MIDDLE, planeOf, SIDE } from "./thumbnail.ts";

/** What is written on a die, without its colour and lighting. */
export interface Marks {
  fine: Plane;
  /** Blurred, so that a rough alignment already shows a likeness. */
  coarse: Plane;
  /** In grey levels. */
  contrast: number;
  /** The finest detail's share of the contrast. */
  sharpness: number;
}

const MIDDLE_RADIUS = 16;

function strengthInMiddle({ values }: Plane): number {
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    const isInMiddle =
      ((at % SIDE) - MIDDLE) ** 2 + (Math.floor(at / SIDE) - MIDDLE) ** 2 < MIDDLE_RADIUS ** 2;
    if (isInMiddle) squares += (values[at] ?? 0) ** 2;
  }
  return Math.sqrt(squares / (Math.PI * MIDDLE_RADIUS ** 2));
}

export function marksOf(thumbnail: Uint8Array): Marks {
  const grey = planeOf(thumbnail);
  const detail = bandPass(grey, 0.5, 3);
  const contrast = strengthInMiddle(detail);
  // Glare is far brighter than any ink, and would otherwise outweigh it.
  const fine = mapPlane(detail, (value) => Math.tanh(value / (2.5 * contrast + 1e-3)));
  const sharpness = strengthInMiddle(bandPass(grey, 0.5, 1.2)) / (contrast + 1e-3);
  return { fine, coarse: blur(fine, 1.1), contrast, sharpness };
}
