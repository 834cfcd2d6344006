import { type Die, dieProblem, type Series, seriesProblem } from "#core/dice/die.ts";
import type { Kind } from "#core/records/kind.ts";

export const dieKind: Kind<Die> = { name: "die", together: [["sides", "marking"]], problem: dieProblem };

export const seriesKind: Kind<Series> = {
  name: "series",
  parent: "die",
  together: [["purpose", "date"]],
  problem: seriesProblem,
  problemWithin({ namedFace }, ancestor) {
    const sides = ancestor(dieKind)?.sides;
    return sides && namedFace && namedFace.face > sides ? `namedFace: its die has only ${sides} faces` : null;
  },
};
