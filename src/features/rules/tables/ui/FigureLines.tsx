import type { JSX } from "preact";
import { type FigureLine, sharedColumns } from "#features/rules/tables/model/figures.ts";
import "./tables.css";

/** "Ada, Cleric 2", with the class on a quiet line of its own. */
function Who({ who }: { who: string }): JSX.Element {
  const comma = who.lastIndexOf(", ");
  if (comma < 0) return <th scope="row">{`${who} `}</th>;
  return (
    <th scope="row">
      {who.slice(0, comma)}
      <small>
        <span class="unseen">, </span>
        {`${who.slice(comma + 2)} `}
      </small>
    </th>
  );
}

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
            <Who who={who} />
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
