import { bandPass, blur } from "#core/vision/filters.ts";
import { mapPlane, type Plane } from "#core/vision/plane.ts";
import { meanProduct, planeOf } from "./thumbnail.ts";

/** What is written on a die, without its colour and lighting. */
export interface Marks {
  fine: Plane;
  /** Blurred, so that a rough alignment already shows a likeness. */
  coarse: Plane;
  /** In grey levels. */
  contrast: number;
  /** The finest detail against the broader, which blur lowers. */
  sharpness: number;
}

const strengthOf = (plane: Plane): number => Math.sqrt(meanProduct(plane, plane)) + 1e-3;

export function marksOf(thumbnail: Uint8Array, zoom = 1): Marks {
  const grey = planeOf(thumbnail, zoom);
  const detail = bandPass(grey, 0.5, 2);
  const contrast = strengthOf(detail);
  const nearby = blur(
    mapPlane(detail, (value) => value * value),
    3,
  ).values;
  // Evens out the contrast and caps it. Glare is far brighter than any ink, and would otherwise outweigh it.
  const fine = mapPlane(detail, (value, at) =>
    Math.tanh(value / Math.sqrt(0.85 * contrast ** 2 + 0.85 * (nearby[at] ?? 0))),
  );
  return {
    fine,
    coarse: blur(fine, 1.1),
    contrast,
    sharpness: contrast / strengthOf(bandPass(grey, 1.5, 3)),
  };
}
