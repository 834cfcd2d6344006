/** Gauss–Jordan elimination of a positive definite system, whose rows end with their right-hand sides. */
export function solveLinear(rows: Float64Array, unknowns: number): number[] {
  const width = unknowns + 1;
  const cell = (row: number, column: number): number => rows[row * width + column] ?? 0;
  for (let pivot = 0; pivot < unknowns; pivot++) {
    for (let row = 0; row < unknowns; row++) {
      if (row === pivot) continue;
      const factor = cell(row, pivot) / cell(pivot, pivot);
      for (let column = pivot; column < width; column++) {
        rows[row * width + column] = cell(row, column) - factor * cell(pivot, column);
      }
    }
  }
  return Array.from({ length: unknowns }, (_, row) => cell(row, unknowns) / cell(row, row));
}
