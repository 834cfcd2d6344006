import type { JSX } from "preact";
import type { Series } from "#core/dice/die.ts";
import { rollsIn } from "#core/dice/rollBlock.ts";
import { formatCount, formatDay } from "#core/text/format.ts";
import { startPadSeries } from "#features/dice/pad/store/freshSeries.ts";
import { padDie, padRolls, padSeries } from "#features/dice/pad/store/pad.ts";
import { purposeName } from "#features/dice/rolls/model/names.ts";
import { reopenSeries } from "#features/dice/rolls/store/dice.ts";
import { blocksOf, seriesOfDie } from "#features/dice/rolls/store/records.ts";
import { Sheet } from "#ui/Sheet.tsx";
import { SeriesPlan } from "./SeriesPlan.tsx";

const NEW_SERIES: [Series["purpose"], string][] = [
  ["test", "New test"],
  ["retest", "Retest"],
  ["night", "Game night"],
];

export function SeriesSheet({
  onClose,
  onCounts,
}: {
  onClose: () => void;
  onCounts: () => void;
}): JSX.Element {
  const die = padDie();
  const series = seriesOfDie(die.id);

  function start(purpose: Series["purpose"]): void {
    startPadSeries(purpose);
    onClose();
  }

  function reopen(openSeries: string): void {
    reopenSeries(die.id, openSeries);
    onClose();
  }

  return (
    <Sheet title={`Series of ${die.name}`} onClose={onClose}>
      {(series.length > 1 || padRolls() > 0) && (
        <ul class="list">
          {series.toReversed().map((one) => (
            <li key={one.id}>
              <button
                type="button"
                class="item"
                aria-pressed={one.id === padSeries()?.id}
                onClick={() => reopen(one.id)}
              >
                <span>
                  {purposeName(one)}, {formatDay(one.date)}
                </span>
                <span>{formatCount(rollsIn(blocksOf(one.id)), "roll")}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <h3>Start afresh</h3>
      <div class="pad-options">
        {NEW_SERIES.map(([purpose, label]) => (
          <button key={purpose} type="button" onClick={() => start(purpose)}>
            {label}
          </button>
        ))}
      </div>
      <h3>The open series</h3>
      <SeriesPlan onDone={onClose} />
      <button type="button" onClick={onCounts}>
        Type counts from a paper tally
      </button>
    </Sheet>
  );
}
