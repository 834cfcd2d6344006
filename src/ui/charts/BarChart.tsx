import type { JSX } from "preact";
import { Chart, type ChartProps, HEIGHT, PLOT } from "./Chart.tsx";

export interface Bar {
  /** Short: a face or a number. */
  label: string;
  value: number;
  range?: readonly [low: number, high: number];
}

/** In the chart's units, for the widest system fonts. */
const CHARACTER_WIDTH = 7;
const LABEL_GAP = 4;

export function BarChart({ bars, ...chart }: ChartProps & { bars: readonly Bar[] }): JSX.Element {
  const step = (PLOT.right - PLOT.left) / bars.length;
  const longest = Math.max(...bars.map(({ label }) => label.length));
  const barsALabel = Math.ceil((longest * CHARACTER_WIDTH + LABEL_GAP) / step);
  // Two rows give every bar its label. Where even those would touch, some bars go without.
  const isStaggered = barsALabel === 2;
  const labelEvery = barsALabel > 2 ? Math.ceil(barsALabel / 5) * 5 : 1;
  const labelY = (index: number): number => HEIGHT - (isStaggered ? (index % 2 ? 0.5 : 12) : 7);
  return (
    <Chart {...chart} values={bars.flatMap((bar) => [bar.value, ...(bar.range ?? [])])}>
      {(y) =>
        bars.map(({ label, value, range }, index) => (
          <g key={index} transform={`translate(${PLOT.left + (index + 0.5) * step} 0)`}>
            <path class="column" d={`M0 ${y(0)}V${y(value)}`} stroke-width={Math.min(step * 0.72, 44)} />
            {range && <path class="range" d={`M0 ${y(range[0])}V${y(range[1])}`} />}
            {(index + 1) % labelEvery === 0 && (
              <text y={labelY(index)} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))
      }
    </Chart>
  );
}
