export interface Row {
  /** One for each column. */
  readonly cells: readonly string[];
  /** In a table with dice, the totals that give this row. The first and last rows are open-ended, for modifiers. */
  readonly range?: readonly [min: number, max: number];
}

export interface Table {
  readonly caption?: string;
  /** What to roll, as `readDice` reads it. The first column then holds the totals. */
  readonly dice?: string;
  /** Each row is a thing that people ask for by the name in its first cell: a rope, a condition. */
  readonly named?: true;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

type Cells = readonly (string | number)[];

export function table(columns: readonly string[], rows: readonly Cells[], caption?: string): Table {
  return { ...(caption && { caption }), columns, rows: rows.map((cells) => ({ cells: cells.map(String) })) };
}

export function namedRows(columns: readonly string[], rows: readonly Cells[], caption?: string): Table {
  return { ...table(columns, rows, caption), named: true };
}

/** "4", "4–6", "4 or less" or "4 or more". */
export function rangeLabel(min: number, max: number): string {
  if (min === -Infinity) return `${max} or less`;
  if (max === Infinity) return `${min} or more`;
  return min === max ? `${min}` : `${min}–${max}`;
}

/** Each result is given with the lowest total that reaches it, so that the ranges can neither overlap nor leave gaps. */
export function diceTable(
  dice: string,
  results: readonly (readonly [lowest: number, result: string])[],
  caption?: string,
): Table {
  // One die reads best by its faces: "1–2" and "3–6". Several are given as "2 or less", as the books do.
  const sides = /^d\d+$/.test(dice) ? Number(dice.slice(1)) : Number.NaN;
  const rows = results.map(([lowest, result], at): Row => {
    const range = [at ? lowest : -Infinity, (results[at + 1]?.[0] ?? Infinity) - 1] as const;
    const onFaces = range[0] <= sides;
    const label = onFaces ? rangeLabel(lowest, Math.min(range[1], sides)) : rangeLabel(...range);
    return { range, cells: [label, result] };
  });
  return { ...(caption && { caption }), dice, columns: [dice, "Result"], rows };
}

/** A chance such as "2 in 6": low rolls succeed. */
export function chanceTable(
  chance: number,
  sides: number,
  hit: string,
  miss: string,
  caption?: string,
): Table {
  return diceTable(
    `d${sides}`,
    [
      [1, hit],
      [chance + 1, miss],
    ],
    caption,
  );
}

/** The row for a roll with its modifier added. Undefined for a table without dice. */
export function rowForTotal({ rows }: Table, total: number): Row | undefined {
  return rows.find(({ range }) => range && total >= range[0] && total <= range[1]);
}
