import { leanChances } from "#core/stats/leanChances.ts";
import { sum } from "#core/stats/sum.ts";
import { formatNumber } from "#core/text/format.ts";
import { hasAxes } from "#features/dice/verdict/model/evidence.ts";
import { asOften } from "#features/dice/verdict/model/wording.ts";

/** A fault to simulate. Its size is a multiple of the fair chance, or for a lean, the θ of exp(θ·z). */
export interface Bias {
  kind: "face" | "axis" | "lean";
  size: number;
}

const SIZES: [Bias["kind"], number[]][] = [
  ["face", [2, 3, 1.5, 0.5, 0.25]],
  ["axis", [1.5, 1.3]],
  ["lean", [0.175, 0.0875]],
];

/** The faults that the planner offers for a die: those that leave every face some chance. */
export function biasesFor(sides: number): Bias[] {
  return SIZES.flatMap(([kind, sizes]) => sizes.map((size) => ({ kind, size }))).filter(({ kind, size }) =>
    kind === "axis" ? hasAxes(sides) && 2 * size < sides : size < sides,
  );
}

/** The chance of each face. The faulty face is the highest, and the faulty axis is that and the lowest. */
export function chancesOf(sides: number, { kind, size }: Bias): number[] {
  if (kind === "lean") return leanChances(sides, size);
  const faulty = kind === "axis" ? [1, sides] : [sides];
  const other = (1 - (faulty.length * size) / sides) / (sides - faulty.length);
  return Array.from({ length: sides }, (_, index) => (faulty.includes(index + 1) ? size / sides : other));
}

export function biasName(sides: number, bias: Bias): string {
  switch (bias.kind) {
    case "face":
      return `One face ${asOften(bias.size)}`;
    case "axis":
      return `Two opposite faces ${asOften(bias.size, "they")}`;
    case "lean": {
      const average = sum(chancesOf(sides, bias).map((chance, index) => chance * (index + 1)));
      return `An average ${formatNumber(average - (sides + 1) / 2, 2)} too high or low`;
    }
  }
}
