import { Fragment, type JSX } from "preact";
import "./roleTable.css";

export interface RoleColumn<Role> {
  /** The table's own heading, if it has one. */
  heading?: string;
  role: Role;
}

export interface RoleRow {
  line: number;
  cells: readonly string[];
  /** What is wrong with a cell, by its column. */
  faults?: Readonly<Record<number, string | undefined>>;
  isLeftOut?: boolean;
  /** A row that can never be read, such as a title, has no tick box. */
  isFixed?: boolean;
  /** Says what stands between this row and the one before it, as in "80 more rows". */
  gapAbove?: string;
}

interface RoleTableProps<Role> {
  /** Names the table for screen readers. */
  label: string;
  roles: readonly (readonly [role: Role, label: string])[];
  columns: readonly RoleColumn<Role>[];
  rows: readonly RoleRow[];
  /** The cells of columns with this role are greyed. */
  ignored?: Role;
  onRole: (column: number, role: Role) => void;
  /** Gives each row a tick box. */
  onLeaveOut?: (line: number, isLeftOut: boolean) => void;
}

/** Cells as they were read, with a role to pick for each column and rows to leave out. */
export function RoleTable<Role extends string>(props: RoleTableProps<Role>): JSX.Element {
  const { label, roles, columns, rows, ignored, onRole, onLeaveOut } = props;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table role-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {columns.map(({ heading, role }, at) => (
              <th key={at} scope="col">
                <span class="role-table-text">{heading || `Column ${at + 1}`}</span>
                <select
                  aria-label={`Role of ${heading || `column ${at + 1}`}`}
                  class={role === ignored ? "muted" : "role-table-used"}
                  value={role}
                  onChange={(event) => onRole(at, event.currentTarget.value as Role)}
                >
                  {roles.map(([option, text]) => (
                    <option key={option} value={option}>
                      {text}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <Fragment key={`${row.line} ${place}`}>
              {row.gapAbove && (
                <tr>
                  <td class="muted" colSpan={columns.length + 1}>
                    ⋮ {row.gapAbove}
                  </td>
                </tr>
              )}
              <tr class={row.isLeftOut ? "role-table-out" : undefined}>
                <th scope="row">
                  <LineNumber row={row} onLeaveOut={onLeaveOut} />
                </th>
                {columns.map(({ role }, at) => (
                  <td key={at} class={role === ignored ? "muted" : undefined}>
                    <span class="role-table-text">{row.cells[at]}</span>
                    {row.faults?.[at] && <small class="error">⚠ {row.faults[at]}</small>}
                  </td>
                ))}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function LineNumber({
  row: { line, isLeftOut, isFixed },
  onLeaveOut,
}: { row: RoleRow } & Pick<RoleTableProps<string>, "onLeaveOut">): JSX.Element {
  if (!onLeaveOut || isFixed) return <>{line}</>;
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={`Use line ${line}`}
        checked={!isLeftOut}
        onChange={(event) => onLeaveOut(line, !event.currentTarget.checked)}
      />
      {line}
    </label>
  );
}
