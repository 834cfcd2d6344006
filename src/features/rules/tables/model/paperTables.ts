import type { Table } from "#core/rulesets/tables/index.ts";

export function isByLevel({ columns }: Table): boolean {
  return columns[0] === "Level";
}

/** The figure at each level, for a table of one figure whose rows may cover several: "1–3". */
function figuresByLevel({ rows }: Table): Map<number, string> {
  return new Map(
    rows.flatMap(({ cells: [levels = "", figure = ""] }) => {
      const [from = 0, to = from] = levels.split("–").map(Number);
      return Array.from({ length: to - from + 1 }, (_, at) => [from + at, figure] as const);
    }),
  );
}

function sideBySide(tables: readonly Table[]): Table {
  const columns = tables.map(figuresByLevel);
  const levels = [...new Set(columns.flatMap((column) => [...column.keys()]))].sort((a, b) => a - b);
  return {
    columns: ["Level", ...tables.map(({ caption = "" }) => caption)],
    rows: levels.map((level) => ({
      cells: [`${level}`, ...columns.map((column) => column.get(level) ?? "")],
    })),
  };
}

/** A topic's tables in less room: classes with the same table share it, and tables of one figure stand side by side. */
export function paperTables(tables: readonly Table[], mostSideBySide: number): Table[] {
  const byFigures = new Map<string, Table>();
  for (const table of tables.filter(isByLevel)) {
    const key = JSON.stringify(table.rows);
    const twin = byFigures.get(key);
    byFigures.set(key, twin ? { ...twin, caption: `${twin.caption}, ${table.caption}` } : table);
  }
  const shared = [...byFigures.values()];
  const others = tables.filter((table) => !isByLevel(table));
  if (Math.min(shared.length, mostSideBySide) < 2 || shared.some(({ columns }) => columns.length > 2))
    return [...shared, ...others];
  const count = Math.ceil(shared.length / mostSideBySide);
  const size = Math.ceil(shared.length / count);
  return [
    ...Array.from({ length: count }, (_, at) => sideBySide(shared.slice(at * size, (at + 1) * size))),
    ...others,
  ];
}
