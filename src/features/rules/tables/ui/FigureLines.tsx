import type { JSX } from "preact";
import { type FigureLine, sharedColumns } from "#features/rules/tables/model/figures.ts";
import "./tables.css";

function Grid({ lines, columns }: { lines: readonly FigureLine[]; columns: readonly string[] }): JSX.Element {
  return (
    <table class="rules-answer">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Who </span>
          </th>
          {columns.map((column) => (
            <th key={column} scope="col">{`${column} `}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ who, figures }, row) => (
          <tr key={row}>
            <th scope="row">{`${who} `}</th>
            {figures.map(({ label, value }) => (
              <td key={label} colSpan={label ? 1 : columns.length}>{`${value} `}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Lines of figures, as a grid where they share their columns. */
export function FigureLines({ lines }: { lines: readonly FigureLine[] }): JSX.Element | null {
  const columns = sharedColumns(lines);
  if (lines.length === 0) return null;
  if (columns) return <Grid lines={lines} columns={columns} />;
  return (
    <div class="rules-answer">
      {lines.map(({ who, figures }, row) => (
        <p key={row}>
          {`${who}: `}
          {figures.map(({ label, value }, at) => (
            <span key={label}>
              {label && `${label} `}
              <b>{value}</b>
              {at < figures.length - 1 ? ", " : " "}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
