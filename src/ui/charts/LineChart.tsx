import type { JSX } from "preact";
import { formatNumber } from "#core/text/format.ts";
import { Chart, type ChartProps, HEIGHT, PLOT, scale, ticks } from "./Chart.tsx";

export interface Line {
  name: string;
  /** In order of x, which counts something: rolls or game sessions. A few hundred points at most. */
  points: readonly (readonly [x: number, y: number])[];
}

/** Lines differ by dash as well as colour. */
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 6"];

function lineStyle(index: number): { class: string; "stroke-dasharray": string | undefined } {
  return { class: `line line-${index % 3}`, "stroke-dasharray": DASHES[index % DASHES.length] };
}

export function LineChart({ lines, ...chart }: ChartProps & { lines: readonly Line[] }): JSX.Element {
  const points = lines.flatMap((line) => line.points);
  const last = points.reduce((most, [x]) => Math.max(most, x), 1);
  const x = scale(0, last, PLOT.left, PLOT.right - 8);
  const legend = lines.length > 1 && (
    <ul class="legend row muted">
      {lines.map(({ name }, index) => (
        <li key={index}>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path d="M0 4H28" {...lineStyle(index)} />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
  return (
    <Chart {...chart} values={points.map(([, value]) => value)} legend={legend}>
      {(y) => (
        <>
          {ticks(0, last, 1).map((tick) => (
            <text key={tick} x={x(tick)} y={HEIGHT - 7} text-anchor="middle">
              {formatNumber(tick)}
            </text>
          ))}
          {lines.map((line, index) => (
            <polyline
              key={index}
              {...lineStyle(index)}
              points={line.points.map(([at, value]) => `${x(at)},${y(value)}`).join(" ")}
            />
          ))}
        </>
      )}
    </Chart>
  );
}
