export interface Row {
  /** From 1, as an editor or a spreadsheet numbers it. */
  line: number;
  /** Trimmed, and at least one of them filled. */
  cells: string[];
  isComment?: boolean;
  /** Where a table was turned on its side, each cell has a line of its own. */
  lines?: number[];
}

/** A text file, or one sheet of a workbook, without its empty rows. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** True where only spaces part the cells, so that the words of a title look like headings. */
  isSpaced?: boolean;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function textOf(row: Row): string {
  return filledCells(row).join(" ");
}
