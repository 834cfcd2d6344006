import type { JSX } from "preact";
import { type Shape, sameShape, shapeName } from "#core/dice/shape.ts";
import {
  keepPadDie,
  openDie,
  openNewDie,
  openShape,
  padDie,
  padRotation,
  padSeries,
} from "#features/dice/pad/store/pad.ts";
import { ALL_SERIES, dieAddress } from "#features/dice/rolls/model/dieAddress.ts";
import { purposeName } from "#features/dice/rolls/model/names.ts";
import { seriesOfDie } from "#features/dice/rolls/store/records.ts";
import type { SheetName } from "./sheets/PadSheet.tsx";

const QUICK_SHAPES = [20, 6].map((sides): Shape => ({ sides, marking: "numbers" }));

function nextDie(): void {
  keepPadDie();
  openNewDie(padDie());
}

/** Which die and which series the pad adds to. */
export function Tools({ openSheet }: { openSheet: (name: SheetName) => void }): JSX.Element {
  const die = padDie();
  const rotation = padRotation();
  const isOther = !QUICK_SHAPES.some((shape) => sameShape(shape, die));
  return (
    <div class="pad-tools">
      <div>
        <p>
          {QUICK_SHAPES.map((shape) => (
            <button
              key={shape.sides}
              type="button"
              aria-pressed={sameShape(shape, die)}
              onClick={() => openShape(shape)}
            >
              {shapeName(shape)}
            </button>
          ))}
          <button type="button" aria-pressed={isOther} onClick={() => openSheet("kind")}>
            Other dice
          </button>
          <a class="button" href="#/dice/bag">
            Bag
          </a>
        </p>
        <p>
          {rotation.length > 0 ? (
            <button type="button" onClick={() => openDie(die)}>
              Stop turns ({rotation.indexOf(die.id) + 1}/{rotation.length})
            </button>
          ) : (
            <button type="button" onClick={nextDie}>
              Next die
            </button>
          )}
          <button type="button" onClick={() => openSheet("series")}>
            {purposeName(padSeries())} ▾
          </button>
          {seriesOfDie(die.id).length > 1 && (
            <a class="button" href={dieAddress(die.id, ALL_SERIES)}>
              All series
            </a>
          )}
        </p>
      </div>
    </div>
  );
}
