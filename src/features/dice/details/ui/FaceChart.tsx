import type { JSX } from "preact";
import { faceLabel } from "#core/dice/shape.ts";
import { formatNumber, formatPercent } from "#core/text/format.ts";
import type { JudgedDie } from "#features/dice/bag/model/bag.ts";
import { formatChances } from "#features/dice/verdict/model/explanation.ts";
import { chanceOf } from "#features/dice/verdict/model/inPlay.ts";
import { BarChart } from "#ui/charts/BarChart.tsx";

export function FaceChart({ die, judgement, title }: JudgedDie & { title: string }): JSX.Element {
  const { counts, rolls } = judgement;
  const expected = rolls / die.sides;
  const faces = counts.map((count, index) => ({
    label: faceLabel(die, index + 1),
    count,
    ...chanceOf(counts, index + 1),
  }));
  return (
    <BarChart
      title={`${title}, against ${formatNumber(expected, 1)} expected`}
      bars={faces.map(({ label, count, range }) => ({
        label,
        value: count,
        range: [range[0] * rolls, range[1] * rolls],
      }))}
      levels={[{ value: expected, label: "" }]}
      table={{
        columns: ["Face", "Count", "Share", "True chance"],
        rows: faces.map(({ label, count, seen, range }) => [
          label,
          formatNumber(count),
          formatPercent(seen, 1),
          formatChances(range),
        ]),
      }}
    />
  );
}
