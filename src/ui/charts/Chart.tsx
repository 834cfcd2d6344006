import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Table } from "#ui/Table.tsx";
import "./chart.css";

export const WIDTH = 340;
export const HEIGHT = 190;
export const PLOT = { left: 44, right: WIDTH - 10, top: 10, bottom: HEIGHT - 22 };

export interface ChartProps {
  title: string;
  /** The same figures as text, one tap below the picture. */
  table: { columns: readonly string[]; rows: readonly (readonly ComponentChildren[])[] };
  /** Labelled horizontal lines, such as the expected count. */
  levels?: readonly { value: number; label: string }[];
  formatValue?: (value: number) => string;
}

export type Scale = (value: number) => number;

export function scale(low: number, high: number, from: number, to: number): Scale {
  return (value) => from + ((value - low) / (high - low || 1)) * (to - from);
}

/** About four round values between two ends. */
export function ticks(low: number, high: number, smallestStep = 0): number[] {
  const rough = Math.max((high - low) / 4, smallestStep) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function compact(value: number): string {
  return value.toLocaleString(undefined, { notation: "compact", maximumSignificantDigits: 3 });
}

interface FrameProps extends ChartProps {
  /** Every value that the vertical axis must hold. */
  values: readonly number[];
  legend?: ComponentChildren;
  /** Where the grid ends, if room is kept beyond it. */
  right?: number;
  children: (y: Scale) => ComponentChildren;
}

/** The caption, vertical axis, levels and text equivalent that every chart shares. */
export function Chart(props: FrameProps): JSX.Element {
  const {
    title,
    table,
    values,
    levels = [],
    formatValue = compact,
    legend,
    right = PLOT.right,
    children,
  } = props;
  const [tableShown, setTableShown] = useState(false);
  const all = [...values, ...levels.map((level) => level.value)];
  const low = all.reduce((least, value) => Math.min(least, value), 0);
  const high = all.reduce((most, value) => Math.max(most, value), 0) * 1.08 || 1;
  const y = scale(low, high, PLOT.bottom, PLOT.top);
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}. The figures follow as a table.`}
      >
        {ticks(low, high).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path class="grid" d={`M${PLOT.left} 0H${right}`} />
            <text x={PLOT.left - 5} y={4} text-anchor="end">
              {formatValue(tick)}
            </text>
          </g>
        ))}
        {children(y)}
        {levels.map(({ value, label }) => (
          <g key={label} class="level" transform={`translate(0 ${y(value)})`}>
            <path d={`M${PLOT.left} 0H${right}`} />
            <text x={PLOT.left + 3} y={-3}>
              {label}
            </text>
          </g>
        ))}
      </svg>
      {legend}
      <details onToggle={(event) => setTableShown(event.currentTarget.open)}>
        <summary>Show as a table</summary>
        {tableShown && <Table label={title} {...table} />}
      </details>
    </figure>
  );
}
