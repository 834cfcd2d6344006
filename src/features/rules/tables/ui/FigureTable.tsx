import type { JSX } from "preact";
import type { Row, Table as RulesTable } from "#core/rulesets/tables/index.ts";
import { Table } from "#ui/Table.tsx";

interface FigureTableProps {
  table: RulesTable;
  /** The row that was rolled. */
  marked?: Row;
}

export function FigureTable({ table: { caption, columns, rows }, marked }: FigureTableProps): JSX.Element {
  return (
    <Table
      label={caption ?? columns.join(", ")}
      columns={columns}
      rows={rows.map((row) =>
        row === marked ? row.cells.map((cell, at) => <mark key={at}>{cell}</mark>) : row.cells,
      )}
    />
  );
}
