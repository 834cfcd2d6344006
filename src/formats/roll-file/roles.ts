import type { Column } from "./column.ts";
import type { ColumnRole } from "./rollFile.ts";
import type { TableLayout } from "./tableLayout.ts";

/** A layout as the user sees it: a role for each column. */
export function rolesOf({ columns, read, names, layout, faces }: TableLayout): ColumnRole[] {
  return columns.map((column) => {
    if (read.includes(column)) return layout === "counts" ? "count" : "roll";
    if (names.includes(column)) return "name";
    // Tables side by side each have their own column of faces.
    return column === faces || (column.heading && column.heading === faces?.heading) ? "face" : "ignore";
  });
}

/** The columns to read, given a role for each. Rolls beside counts are their faces, and faces alone are rolls. */
export function columnsByRole(
  columns: readonly Column[],
  roles: readonly ColumnRole[],
): Pick<TableLayout, "read" | "names" | "faces"> & { isCounts: boolean } {
  const having = (role: ColumnRole): Column[] => columns.filter(({ at }) => roles[at] === role);
  const [rolls, faces, counts, names] = [having("roll"), having("face"), having("count"), having("name")];
  if (counts.length > 0) return { isCounts: true, read: counts, faces: faces[0] ?? rolls[0], names };
  return { isCounts: false, read: rolls.length > 0 ? rolls : faces, names };
}
