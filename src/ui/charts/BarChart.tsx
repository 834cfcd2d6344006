import type { JSX } from "preact";
import { Chart, type ChartProps, HEIGHT, PLOT } from "./Chart.tsx";

export interface Bar {
  /** Short: a face or a number. */
  label: string;
  value: number;
  range?: readonly [low: number, high: number];
}

const MOST_LABELS = 20;

export function BarChart({ bars, ...chart }: ChartProps & { bars: readonly Bar[] }): JSX.Element {
  const step = (PLOT.right - PLOT.left) / bars.length;
  const labelEvery = bars.length > MOST_LABELS ? Math.ceil(bars.length / 10) : 1;
  return (
    <Chart {...chart} values={bars.flatMap((bar) => [bar.value, ...(bar.range ?? [])])}>
      {(y) =>
        bars.map(({ label, value, range }, index) => (
          <g key={index} transform={`translate(${PLOT.left + (index + 0.5) * step} 0)`}>
            <path class="column" d={`M0 ${y(0)}V${y(value)}`} stroke-width={Math.min(step * 0.72, 44)} />
            {range && <path class="range" d={`M0 ${y(range[0])}V${y(range[1])}`} />}
            {(index + 1) % labelEvery === 0 && (
              <text y={HEIGHT - 7} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))
      }
    </Chart>
  );
}
