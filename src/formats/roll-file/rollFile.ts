import type { Die, Series } from "#core/dice/die.ts";
import type { RollBlock } from "#core/dice/rollBlock.ts";
import type { Shape } from "#core/dice/shape.ts";

export const LAYOUTS = {
  list: "All one die's rolls",
  columns: "One column a die",
  rows: "One line a die",
  counts: "Faces and their counts",
} as const;

export type Layout = keyof typeof LAYOUTS;

/** What the user says about a file, over what the reader would work out. */
export interface Corrections {
  layout?: Layout;
  /** For every die, unless the file itself names dice of several kinds. */
  sides?: number;
  /** For single dice, by their place in the file. */
  shapes?: Record<number, Shape | undefined>;
  /** Leaves out the values that are no face of their die, which otherwise deny it a verdict. */
  skipImpossible?: boolean;
}

export interface FileSeries {
  /** Only an exported bag has these. */
  details?: Partial<Series>;
  blocks: RollBlock[];
}

export interface FileDie {
  die: Die;
  /** Empty where there is a problem. */
  series: FileSeries[];
  /** Why the die gets no verdict, with the line. */
  problem?: string;
  hasImpossibleFaces?: boolean;
  /** An exported bag states its dice in full, which leaves nothing to correct. */
  isExported?: boolean;
  /** Each guess that was made about this die. */
  notes: string[];
}

export interface RollFile {
  dice: FileDie[];
  /** Each guess about the layout, and all that was skipped. */
  notes: string[];
}

export function blocksOfDie({ series }: Pick<FileDie, "series">): RollBlock[] {
  return series.flatMap(({ blocks }) => blocks);
}
