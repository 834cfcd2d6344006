import type { JSX } from "preact";
import { formatCount, formatNumber, formatPercent } from "#core/text/format.ts";
import { type Power, WANTED_POWER } from "#features/dice/planner/model/power.ts";
import { LineChart } from "#ui/charts/LineChart.tsx";

export function PowerAnswer({ power }: { power: Power }): JSX.Element {
  const { curve, dice, rollsToBiased, rollsToClassic } = power;
  const [shortest] = curve;
  const needed = (rolls: number | null): string =>
    `${rolls ? "about" : "over"} ${formatCount(rolls ?? curve.at(-1)?.rolls ?? 0, "roll")}`;
  return (
    <>
      <p>
        You need <strong class="figure">{needed(rollsToBiased)}</strong>
      </p>
      <p>
        By then, {formatPercent(WANTED_POWER)} of such dice have been called biased. One classic test needs{" "}
        {needed(rollsToClassic)} to fail as many.{" "}
        {shortest &&
          `At the usual ${formatNumber(shortest.rolls)} it catches ${formatPercent(shortest.classic)}.`}
      </p>
      <LineChart
        title="Share of such dice caught, by rolls"
        lines={[
          { name: "Called biased by then", points: curve.map(({ rolls, biased }) => [rolls, biased]) },
          { name: "Fails one classic test", points: curve.map(({ rolls, classic }) => [rolls, classic]) },
        ]}
        levels={[{ value: WANTED_POWER, label: formatPercent(WANTED_POWER) }]}
        formatValue={formatPercent}
        table={{
          columns: ["Rolls", "Called biased", "Fails classic test"],
          rows: curve.map(({ rolls, biased, classic }) => [
            formatNumber(rolls),
            formatPercent(biased),
            formatPercent(classic),
          ]),
        }}
      />
      <p class="muted">From {formatNumber(dice)} simulated dice.</p>
    </>
  );
}
